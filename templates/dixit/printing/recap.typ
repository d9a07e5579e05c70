// Players' recaps, a page each: A4 to print, or as narrow as a phone and as long as it needs.

#import "base.typ": *
#import "stationery.typ": *

#let narrow = data.narrow
#let margin = if narrow { 8mm } else { 12mm }
// A printed recap takes the first of these sizes of type and card at which it fits on its page.
// Measuring is slow, so a size is not tried with more rounds than it ever holds.
#let sizes = (
  (type: 10.5pt, card: 33mm, rounds: 4),
  (type: 9.5pt, card: 27mm, rounds: 5),
  (type: 9pt, card: 22mm, rounds: 6),
  (type: 8.2pt, card: 17mm, rounds: 8),
  (type: 7.5pt, card: 13.5mm, rounds: 10),
)
#let on-a-phone = (type: 10.5pt, card: 42mm)

#show: sheet.with(title: data.title, margin: margin)
#show: even-lines

#let small(body) = text(0.85em, fill: faint, body)
#let note(words) = block(
  stroke: ((if rtl-page { "right" } else { "left" }): 1.5pt + accent.lighten(50%)),
  inset: (x: 0.7em, y: 0.2em),
  typed(words),
)

#let card(each, height) = align(center, {
  set par(leading: if rtl-page { 0.6em } else { 0.4em })
  let number = strong(figures(each.place))
  box(
    width: height / 1.5,
    height: if each.picture == "" { 2.2em } else { height },
    radius: 0.4em,
    clip: true,
    fill: if each.narrators { gold-wash } else { wash },
    stroke: if each.narrators { 1.5pt + gold } else { hairline },
    if each.picture == "" { align(horizon, number) } else {
      image(each.picture, width: 100%, height: 100%, fit: "contain", alt: each.label)
      place(top + start, box(fill: white, inset: 0.3em, radius: 0.3em, text(0.8em, number)))
    },
  )
  // On paper the round's story has to say the rest.
  let roles = if narrow { each.roles.join(linebreak()) } else { each.roles.first() }
  block(above: 0.6em, text(0.75em, roles))
})

#let head(recap) = {
  let who = stack(
    spacing: 0.9em,
    text(2em, weight: "bold", fill: accent, isolated(recap.name)),
    text(fill: faint, isolated(data.title) + linebreak() + data.date),
  )
  let numbers = grid(
    columns: (1fr,) * if narrow { 2 } else { recap.figures.len() },
    gutter: 0.4em,
    fill: wash,
    inset: 0.6em,
    align: top + center,
    ..recap.figures.map(((count, label)) => {
      set par(leading: 0.5em)
      [#text(1.3em, weight: "bold", count) \ #text(0.75em, fill: faint, label)]
    }),
  )
  grid(columns: if narrow { 1fr } else { (1fr, 2fr) }, gutter: 1.2em, align: horizon, who, numbers)
}

#let played(round, size, across) = {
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
    let reasons = if size.type >= 9pt { round.reasons } else { () }
    par(small[#round.story #(text(fill: ink, strong(round.points)), ..reasons).join(" · ")])
    round.notes.map(note).join()
  }
  let cards = grid(
    columns: (calc.max(size.card / 1.5, 5.2 * size.type),) * across,
    gutter: 2mm,
    ..round.cards.map(each => card(each, size.card)),
  )
  // A teacher's own reading, or a note, can be longer than a page.
  let words = (round.meaning, round.notes).flatten().join()
  let long = words != none and (words.len() > 1500 or words.split("\n").len() > 8)
  block(breakable: long, stroke: (top: hairline), inset: (top: 0.9em), spacing: 0.9em, {
    set par(spacing: 0.9em)
    set block(spacing: 0.9em)
    if narrow { told + block(breakable: false, cards) + outcome } else {
      grid(columns: (1fr, auto), gutter: 1.2em, told + outcome, cards)
    }
  })
}

#let own-chart(recap) = block(width: 100%, fill: gold-wash, radius: 0.6em, inset: 1em, {
  set par(spacing: 0.9em)
  block(sticky: true, text(1.1em, weight: "bold", fill: accent, recap.own_chart))
  for it in recap.placements { par[#titled-clue(it): #reading(it.reading)] }
})

#let whole(recap, size) = {
  set text(size: size.type)
  letterhead(narrow: narrow)
  block(below: 1.4em, head(recap))
  let across = calc.min(3, calc.max(1, ..recap.rounds.map(round => round.cards.len())))
  for round in recap.rounds { played(round, size, across) }
  for words in recap.adjustments { par(words) }
  if recap.placements != () { own-chart(recap) }
  if data.next_meeting != "" { block(above: 1.6em, strong(data.next_meeting)) }
  colophon
}

#let fitted(recap) = context {
  let (width, height) = (page.width - 2 * margin, page.height - 2 * margin)
  let fits(size) = measure(whole(recap, size), width: width).height <= height
  let size = sizes.find(size => recap.rounds.len() <= size.rounds and fits(size))
  whole(recap, if size == none { sizes.at(2) } else { size })
}

// A PDF's page cannot be much longer than this. Past it, a recap has pages of a phone's shape.
#let scroll(recap) = context {
  let body = whole(recap, on-a-phone)
  let short = recap.rounds.len() <= 40 and measure(body, width: 105mm - 2 * margin).height < 4000mm
  page(width: 105mm, height: if short { auto } else { 195mm }, body)
}

#for recap in data.recaps {
  if narrow { scroll(recap) } else { page(fitted(recap)) }
}
