// What every printout shares: its data, its language and its fonts.

#let job = json("job.json")
#let data = job.data
#let rtl-page = job.rtl

// typst takes each glyph from the first installed family that has it. The last two ship
// with typst, so Polish and Persian print even on a machine with no fonts.
#let latin = ("Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "Arial")
#let persian = ("Vazirmatn", "Noto Sans Arabic", "Geeza Pro", "Tahoma", "DejaVu Sans")
#let fonts = latin + persian + ("Libertinus Serif", "DejaVu Sans Mono")

#let ink = rgb("#1f1b3a")
#let faint = rgb("#5c5876")
#let accent = rgb("#4b3a9b")

// Keeps a name written in the other direction from reordering the words around it.
#let isolated(words) = "\u{2068}" + words + "\u{2069}"

// A text whose first letter runs against the page. One that is isolated already does not count,
// and neither do the pieces that `with-breaks` makes.
#let opposite = {
  let letter = if rtl-page { "[\\p{L}--\\p{Arabic}]" } else { "[\\p{L}&&\\p{Arabic}]" }
  regex("^[^\\p{L}\u{2068}\u{200b}]*" + letter + "\\p{M}*\\P{M}")
}

// typst never breaks a word, so one that may not fit can break after each letter. A gap keeps a
// link fit for copying, but Persian letters join only across a zero-width space.
#let with-breaks(word) = context {
  let letters = word.text.clusters()
  if letters.len() < 24 and measure(word).width < 90mm {
    word
  } else if word.text.contains(regex("\\p{Arabic}")) {
    letters.map(letter => "\u{200b}" + letter).join()
  } else {
    letters.join(h(0.01pt))
  }
}

// Use as `#show: sheet.with(title: …)`.
#let sheet(title: none, margin: 16mm, body) = {
  set document(title: title, date: none)
  set page(paper: "a4", margin: margin)
  set text(
    font: fonts,
    size: 10.5pt,
    fill: ink,
    lang: job.language,
    dir: if rtl-page { rtl } else { ltr },
  )
  show text: it => if it.text.contains(opposite) { isolated(it.text) } else { it }
  show regex("(?:[^ \t\n\u{200b}-]|-[\\d-]){14,}"): with-breaks
  body
}

#let gold = rgb("#b07d12")
#let gold-wash = rgb("#fcf4dd")
#let wash = rgb("#f3f1fa")
#let hairline = 0.5pt + rgb("#d9d6e8")

#let figures(value) = text(dir: ltr, number-width: "tabular", str(value))

// A user's text, with the line breaks that they typed.
#let typed(words) = words.split("\n").map(isolated).join(linebreak())
