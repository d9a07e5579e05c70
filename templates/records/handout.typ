// A session's handout. records/handout.py gives the data, the same for every game.

#import "base.typ": *
#import "scores.typ": points, race, standings
#import "stationery.typ": *

#let text-width = 178mm

#let wheel(radius) = box(width: 2 * radius, height: 2 * radius, {
  let pen = 0.6pt + starlight.transparentize(35%)
  let at(share, angle) = (
    radius + share * radius * calc.cos(angle),
    radius + share * radius * calc.sin(angle),
  )
  for share in (1, 0.78) {
    place(center + horizon, circle(radius: share * radius, stroke: pen))
  }
  for sign in range(12) {
    let angle = sign * 30deg
    place(top + left, line(start: at(0.78, angle), end: at(1, angle), stroke: pen))
    place(top + left, line(start: at(0.78, angle), end: at(0.78, angle + 120deg), stroke: pen))
  }
  place(center + horizon, circle(radius: 0.12 * radius, fill: starlight))
})

#let banner(session) = block(width: 100%, fill: night, radius: 4mm, inset: 8mm, {
  set text(fill: white)
  grid(
    columns: (1fr, auto),
    gutter: 6mm,
    align: horizon,
    stack(
      spacing: 4.5mm,
      text(fill: starlight, weight: "bold", session.game),
      heading(level: 1, session.title),
      text(11pt, session.about.map(isolated).join(" · ")),
    ),
    wheel(15mm),
  )
})

#let subtitle(words) = block(above: 8mm, below: 5.5mm, sticky: true, text(
  13pt,
  weight: "bold",
  fill: accent,
  words,
))

#let glyph(term, height) = box(image(term + ".svg", height: height))

#let theme(part) = {
  block(above: 9mm, below: 6mm, sticky: true, grid(
    columns: (auto, 1fr),
    gutter: 5mm,
    align: horizon,
    glyph(part.id, 20mm),
    stack(
      spacing: 3mm,
      text(9pt, fill: accent, weight: "bold", data.words.theme),
      text(22pt, weight: "bold", part.name),
      text(9.5pt, fill: faint, part.facts),
    ),
  ))
  grid(
    columns: (auto, 1fr),
    column-gutter: 5mm,
    row-gutter: 4.5mm,
    ..for (label, words) in part.lore { (text(fill: accent, weight: "bold", label), typed(words)) },
  )
}

#let opening(it) = {
  if it.theme != none { theme(it.theme) }
  if it.terms.len() > 0 {
    subtitle(data.words.archetypes)
    let term(part) = grid(
      columns: (auto, 1fr),
      gutter: 2.5mm,
      glyph(part.id, 7mm),
      [#strong(part.name) \ #text(9pt, fill: faint, typed(part.keywords))],
    )
    grid(columns: (1fr,) * 3, column-gutter: 4mm, row-gutter: 4.5mm, ..it.terms.map(term))
  }
}

#let card(figure, height) = {
  let frame = if figure.marked { 2.4pt + gold } else { hairline }
  let long-word = figure.caption.split(" ").any(word => word.clusters().len() > 12)
  let number = text(weight: "bold", figures(figure.label))
  let face = if figure.picture == "" {
    align(center + horizon, text(13pt, fill: if figure.marked { ink } else { accent }, number))
  } else {
    image(figure.picture, width: 100%, height: 100%, fit: "contain")
    let fill = if figure.marked { starlight } else { white }
    place(top + start, box(fill: fill, inset: 1.4mm, radius: 1mm, text(8pt, number)))
  }
  stack(
    spacing: 1.8mm,
    block(
      width: 100%,
      height: height,
      fill: if figure.marked { gold-wash } else { wash },
      stroke: frame,
      radius: 1.5mm,
      clip: true,
      face,
    ),
    text(8.5pt, weight: "bold", hyphenate: long-word, isolated(figure.caption)),
    text(7.5pt, fill: faint, figure.remark),
  )
}

#let card-rows(all, columns) = {
  let pictured = all.any(figure => figure.picture != "")
  let height = if pictured { 1.5 * ((text-width + 3mm) / columns - 3mm) } else { 8mm }
  set par(leading: 0.45em)
  grid(
    columns: (1fr,) * columns,
    gutter: 3mm,
    align: center,
    ..all.map(figure => grid.cell(breakable: false, card(figure, height))),
  )
}

// The Narrator's card and its two strongest rivals come first, and are the largest.
#let cards(all) = {
  let pictured = all.filter(figure => figure.picture != "")
  let numbered = all.filter(figure => figure.picture == "")
  // Among pictures, a number that nobody laid or voted for says nothing.
  if pictured != () { numbered = numbered.filter(figure => figure.caption + figure.remark != "") }
  let rest = pictured.slice(calc.min(3, pictured.len()))
  if pictured.len() > 0 { card-rows(pictured.slice(0, pictured.len() - rest.len()), 3) }
  // A second row of the rest would not fit on the round's page, so up to seven share one.
  if rest.len() > 0 { card-rows(rest, if rest.len() <= 7 { calc.max(4, rest.len()) } else { 5 }) }
  if numbered.len() > 0 { card-rows(numbered, 6) }
}

#let side-by-side(all) = {
  card-rows(all, if all.len() <= 3 { 3 } else if all.len() in (4, 7, 8) { 4 } else { 5 })
}

#let note(words) = block(
  width: 100%,
  fill: wash,
  radius: 1.5mm,
  inset: (x: 3.5mm, y: 2.5mm),
  spacing: 1.5mm,
  text(9.5pt, typed(words)),
)

#let meaning(it) = block(width: 100%, fill: gold-wash, radius: 2mm, inset: 4mm, sticky: true, {
  set par(spacing: 3.5mm)
  if it.reading != () { par(text(11pt, reading(it.reading))) }
  par(text(11pt, fill: accent, weight: "bold", typed(it.question)))
  for words in it.dignities { par(text(8.5pt, fill: faint, words)) }
})

#let said(it) = {
  block(above: 5mm, sticky: true, text(9pt, fill: accent, weight: "bold", data.words.said))
  let word(quote) = [#strong(isolated(quote.text))~#text(fill: faint, isolated(quote.source))]
  if it.words.len() > 0 { block(it.words.map(word).join(h(3mm) + " ")) }
  for quote in it.lines {
    block(text(10pt, isolated(quote.text)) + h(2mm) + " " + text(8pt, fill: faint, quote.source))
  }
}

#let title(it) = block(sticky: true, grid(
  columns: (1fr, auto),
  gutter: 4mm,
  align: horizon,
  stack(
    spacing: 2.6mm,
    text(8.5pt, fill: accent, weight: "bold", it.label),
    heading(level: 2, isolated(it.heading)),
    text(9pt, fill: faint, it.remark),
  ),
  it.glyphs.map(term => glyph(term, 9mm)).join(h(1.5mm)),
))

#let rows-of(it) = if it.table == none { 0 } else { it.table.rows.len() }

// A section stays on one page unless it is long. Measuring it would triple the time to typeset.
#let line-count(texts) = (
  texts.map(words => 1 + words.split("\n").len() + words.len() / 90).sum(default: 0)
)

#let clue(it) = {
  let pictured = it.figures.any(figure => figure.picture != "")
  let read = if it.meaning == none { () } else { (..it.meaning.reading, it.meaning.question) }
  let lines = line-count(read + it.notes + it.lines.map(quote => quote.text)) + it.words.len() / 5
  if pictured { pagebreak(weak: true) }
  block(breakable: pictured or lines + it.figures.len() > 34, above: 9mm, width: 100%, {
    set block(spacing: 3.5mm)
    title(it)
    if it.meaning != none { meaning(it.meaning) }
    if it.side_by_side { side-by-side(it.figures) } else { cards(it.figures) }
    if it.words.len() + it.lines.len() > 0 { said(it) }
    it.notes.map(note).join()
  })
}

#let scored(it, notes, head) = block(
  breakable: rows-of(it) + line-count(notes) > 30,
  above: 8mm,
  width: 100%,
  {
    set block(spacing: 3.5mm)
    head
    if rows-of(it) > 0 { points(it.table) }
    notes.map(note).join()
  },
)

#let summary(scores) = {
  text(9.5pt, fill: faint, scores.facts.map(isolated).join(" · "))
  if scores.won != "" {
    block(above: 6mm, text(15pt, weight: "bold", scores.won))
  }
  if scores.standings.len() > 0 {
    subtitle(data.words.standings)
    standings(scores.standings)
  }
  if scores.steps.len() > 1 {
    subtitle(data.words.race)
    block(breakable: false, race(scores))
  }
}

#let farewell(letter) = {
  let written = letter.closing_note + letter.assignment
  if written + letter.next_meeting != "" {
    block(breakable: line-count((written,)) > 30, above: 10mm, width: 100%, {
      set text(11pt)
      if written != "" { block(below: 5mm, heading(level: 2, data.words.closing)) }
      if letter.closing_note != "" { par(typed(letter.closing_note)) }
      assignment(data.words.homework, letter.assignment)
      if letter.next_meeting != "" { block(strong(letter.next_meeting)) }
    })
  }
}

#let appendix(session) = {
  pagebreak(weak: true)
  let table = if session.table != none { " · " + session.table }
  block(below: 5mm, heading(level: 2, data.words.appendix + table))
  summary(session.scores)
  for it in session.sections.filter(it => rows-of(it) + it.adjustments.len() > 0) {
    let head = text(fill: accent, it.label) + " · " + isolated(it.heading)
    scored(it, it.adjustments, block(sticky: true, strong(head)))
  }
}

// The colophon is in the last page's footer, so that it never takes a page for itself.
#let footer(session) = context {
  set text(8pt, fill: faint)
  let names = (session.title, stationery.name).filter(words => words != "")
  let number = counter(page).get()
  grid(
    columns: (1fr, auto),
    gutter: 4mm,
    names.map(isolated).join(" · "), figures(number.first()),
  )
  if number == counter(page).final() { block(above: 2mm, text(7pt, stationery.authorship)) }
}

#show: sheet.with(title: data.sessions.first().title)
#show: even-lines
#show heading.where(level: 1): it => text(23pt, weight: "bold", it.body)
#show heading.where(level: 2): it => text(14pt, weight: "bold", it.body)

#for session in data.sessions {
  set page(footer: footer(session), margin: (bottom: 18mm), footer-descent: 4mm)
  // A table's rounds are among its class's, which come before it.
  if session.table != none {
    if session.scores != none { appendix(session) }
    continue
  }
  pagebreak(weak: true)
  letterhead()
  banner(session)
  if session.teams.len() > 0 { block(text(9.5pt, fill: faint, session.teams.join(linebreak()))) }
  if session.letter.introduction != "" {
    block(above: 7mm, text(11.5pt, typed(session.letter.introduction)))
  }
  if session.opening == none {
    summary(session.scores)
    for it in session.sections { scored(it, it.notes, title(it)) }
    farewell(session.letter)
  } else {
    opening(session.opening)
    session.sections.map(clue).join()
    farewell(session.letter)
    if session.scores != none { appendix(session) }
  }
}
