// Players' recaps, on pages narrow enough to read on a phone.

#import "base.typ": accent, data, faint, isolated, sheet, typed

#show: sheet.with(title: data.title, margin: 12mm)
#set page(paper: "a5", numbering: "1")
#set text(size: 9.5pt)

#let tint = accent.lighten(91%)
#let small(body) = text(8pt, fill: faint, body)
#let note(words) = block(
  stroke: ((if text.dir == rtl { "right" } else { "left" }): 2pt + accent.lighten(50%)),
  inset: (x: 3mm, y: 1mm),
  typed(words),
)

#let card(each) = grid(
  row-gutter: 1.5mm,
  if each.picture != "" { box(radius: 1.5mm, clip: true, image(each.picture, height: 33mm)) },
  strong(each.label),
  small(each.roles.join(linebreak())),
)

#let head(recap) = {
  [#text(20pt, weight: "bold", fill: accent, isolated(recap.name)) \ ]
  text(fill: faint)[#isolated(data.title) · #data.date]
  grid(
    columns: (1fr,) * recap.figures.len(),
    column-gutter: 2mm,
    fill: tint,
    inset: 2.5mm,
    align: center,
    ..recap.figures.map(((count, label)) => [#text(14pt, weight: "bold", count) \ #small(label)]),
  )
}

#let played(round) = {
  // A teacher's own reading can be longer than a page.
  let read = if round.meaning == none { "" } else { round.meaning.join() }
  let long = read.len() > 1200 or "\n" in read
  block(breakable: long, above: 6mm, {
    line(length: 100%, stroke: 0.5pt + accent.lighten(60%))
    small[#round.label · #round.narrator.at(0): #isolated(round.narrator.at(1))]
    block(above: 2mm, text(13pt, weight: "bold", {
      for term in round.glyphs { box(baseline: 18%, image(term + ".svg", height: 1.1em)) + h(1mm) }
      isolated(round.clue)
    }))
    if round.meaning != none {
      let (reading, question) = round.meaning
      par[#typed(reading) #text(fill: accent, typed(question))]
    }
    grid(columns: (1fr,) * 4, gutter: 2mm, ..round.cards.map(card))
    par[#round.story #strong(round.points) #h(2mm) #small(round.reasons.join(" · "))]
  })
  for words in round.notes { context note(words) }
}

#for recap in data.recaps {
  pagebreak(weak: true)
  counter(page).update(1)
  head(recap)
  recap.rounds.map(played).join()
  if recap.placements != () {
    block(above: 8mm, sticky: true, text(13pt, weight: "bold", fill: accent, recap.own_chart))
    for (clue, reading) in recap.placements {
      block(sticky: true, strong(isolated(clue)))
      par(typed(reading))
    }
  }
  for words in recap.adjustments { par(words) }
  block(above: 6mm, text(7pt, fill: faint, data.authorship))
}
