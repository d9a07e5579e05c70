// Players' recaps, a page each: A4 to print, or as narrow as a phone and as long as it needs.

#import "base.typ": *
#import "stationery.typ": *

#let narrow = data.narrow
#let margin = if narrow { 8mm } else { 12mm }
// A printed recap takes the first of these sizes at which it fits on its page.
#let sizes = (10.5pt, 9.5pt, 8.7pt, 8pt, 7.5pt)
// With more rounds, no size fits, and a phone's page would be too long for a PDF.
#let most-rounds = 16

#show: sheet.with(title: data.title, margin: margin)
#show: even-lines

#let small(body) = text(0.85em, fill: faint, body)
#let note(words) = block(
  stroke: ((if rtl-page { "right" } else { "left" }): 1.5pt + accent.lighten(50%)),
  inset: (x: 0.7em, y: 0.2em),
  typed(words),
)

#let card(each) = align(center, {
  set par(leading: if rtl-page { 0.6em } else { 0.4em })
  let number = strong(figures(each.place))
  box(
    width: 100%,
    height: if each.picture == "" { 2.2em } else if narrow { 11.1em } else { 7.2em },
    radius: 0.4em,
    clip: true,
    fill: if each.narrators { gold-wash } else { wash },
    stroke: if each.narrators { 1.5pt + gold } else { hairline },
    if each.picture == "" { align(horizon, number) } else {
      image(each.picture, width: 100%, height: 100%, fit: "contain", alt: each.label)
      place(top + start, box(fill: white, inset: 0.3em, radius: 0.3em, text(0.8em, number)))
    },
  )
  block(above: 0.5em, text(if narrow { 0.8em } else { 0.72em }, each.roles.join(" · ")))
})

#let head(recap) = {
  let who = stack(
    spacing: 0.9em,
    text(2em, weight: "bold", fill: accent, isolated(recap.name)),
    text(fill: faint, isolated(data.title) + " · " + data.date),
  )
  let numbers = grid(
    columns: (1fr,) * if narrow { 2 } else { recap.figures.len() },
    gutter: 0.4em,
    fill: wash,
    inset: 0.6em,
    align: center,
    ..recap.figures.map(((count, label)) => {
      set par(leading: 0.5em)
      [#text(1.3em, weight: "bold", count) \ #text(0.75em, fill: faint, label)]
    }),
  )
  grid(columns: if narrow { 1fr } else { (2fr, 3fr) }, gutter: 1.2em, align: horizon, who, numbers)
}

#let played(round) = {
  let about = small[#round.label · #round.narrator.at(0): #isolated(round.narrator.at(1))]
  let told = {
    block(sticky: true, {
      text(1.2em, titled-clue(round))
      if narrow { linebreak() } else { h(0.8em) + " " }
      about
    })
    if round.meaning != none {
      let (texts, question) = round.meaning
      par[#reading(texts) #text(fill: accent, typed(question))]
    }
  }
  let outcome = {
    par[#small(round.story) #text(0.85em, strong(round.points)) #small(round.reasons.join(" · "))]
    round.notes.map(note).join()
  }
  let cards = grid(columns: (1fr,) * 3, gutter: 0.5em, ..round.cards.map(card))
  // A teacher's own reading, or a note, can be longer than a page.
  let words = (round.meaning, round.notes).flatten().join()
  let long = words != none and (words.len() > 1500 or words.split("\n").len() > 8)
  block(breakable: long, stroke: (top: hairline), inset: (top: 0.9em), spacing: 0.9em, {
    set par(spacing: 0.9em)
    set block(spacing: 0.9em)
    if narrow { told + block(breakable: false, cards) + outcome } else {
      grid(columns: (1fr, 15.4em), gutter: 1.2em, told + outcome, cards)
    }
  })
}

#let own-chart(recap) = block(width: 100%, fill: gold-wash, radius: 0.6em, inset: 1em, {
  block(sticky: true, text(1.1em, weight: "bold", fill: accent, recap.own_chart))
  for it in recap.placements { par[#titled-clue(it): #reading(it.reading)] }
})

#let whole(recap, size) = {
  set text(size: size)
  letterhead(narrow: narrow)
  head(recap)
  recap.rounds.map(played).join()
  for words in recap.adjustments { par(words) }
  if recap.placements != () { own-chart(recap) }
  if data.next_meeting != "" { block(strong(data.next_meeting)) }
  colophon
}

#let fitted(recap) = context {
  let (width, height) = (page.width - 2 * margin, page.height - 2 * margin)
  let fits(size) = measure(whole(recap, size), width: width).height <= height
  let size = if recap.rounds.len() <= most-rounds { sizes.find(fits) }
  whole(recap, if size == none { sizes.at(2) } else { size })
}

#for recap in data.recaps {
  if narrow {
    let height = if recap.rounds.len() <= most-rounds { auto } else { 195mm }
    page(width: 105mm, height: height, whole(recap, sizes.first()))
  } else {
    page(fitted(recap))
  }
}
