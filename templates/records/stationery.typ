// The letterhead, the colophon and the other parts of what people take home.
// records/stationery.py gives the data. Sizes are in em, so that they suit a page of any width.

#import "base.typ": *

#let stationery = data.stationery
#let night = rgb("#231c52")
#let starlight = rgb("#f0cf7e")

// Fixed edges put Latin and Persian on one baseline. Persian needs more room between lines.
#let even-lines(body) = {
  set text(top-edge: 0.72em, bottom-edge: 0em)
  set par(leading: if rtl-page { 0.85em } else { 0.65em })
  body
}

#let logo(tallest, widest) = context {
  let (width, height) = measure(image("logo.jpg", height: tallest))
  image("logo.jpg", height: height * calc.min(1, widest.to-absolute() / width))
}

// A line of contact takes its own direction, and a phone's number runs left to right.
#let contact = stationery.contact.map(isolated)

// On a narrow page the contact stands under the name, and otherwise across from it.
#let letterhead(narrow: false) = if stationery.logo or stationery.name != "" or contact != () {
  let name = text(if narrow { 1.05em } else { 1.25em }, weight: "bold", isolated(stationery.name))
  let lines = text(0.82em, fill: faint, contact.join(linebreak()))
  let words = if narrow { stack(spacing: 0.8em, name, lines) } else {
    grid(columns: (3fr, 2fr), gutter: 1em, align: (horizon + start, horizon + end), name, lines)
  }
  block(below: 1.4em, if stationery.logo {
    let mark = logo(3.8em, if narrow { 7em } else { 13em })
    grid(columns: (auto, 1fr), gutter: 1.1em, align: horizon, mark, words)
  } else { words })
}

#let colophon = if stationery.authorship != "" {
  block(above: 1.6em, text(0.72em, fill: faint, stationery.authorship))
}

#let glyphs(terms) = for term in terms {
  box(baseline: 20%, image(term + ".svg", height: 1.15em)) + h(0.25em)
}

#let titled-clue(it) = glyphs(it.glyphs) + h(0.1em) + strong(isolated(it.clue))

// A plain sentence and its reading, as one paragraph.
#let reading(texts) = texts.map(typed).join(" ")

#let assignment(label, words) = if words != "" {
  block(width: 100%, fill: gold-wash, radius: 0.6em, inset: 1.1em, {
    block(sticky: true, below: 0.9em, text(0.9em, fill: accent, weight: "bold", label))
    typed(words)
  })
}
