// The homework, on pages of a phone's shape: the assignment, a page for each clue, the readings.

#import "base.typ": *
#import "stationery.typ": *

#let words = data.words

#show: sheet.with(title: words.homework + " · " + data.title)
#show: even-lines
#set page(width: 105mm, height: 195mm, margin: (x: 8mm, top: 9mm, bottom: 13mm))
#set page(footer: context text(7.5pt, fill: faint, grid(
  columns: (1fr, auto),
  gutter: 3mm,
  isolated(if stationery.name == "" { data.title } else { stationery.name }),
  figures(counter(page).get().first()),
)))
#set text(size: 11pt)
#show heading: it => block(above: 8mm, below: 5mm, sticky: true, it.body)
#show heading.where(level: 1): set text(19pt)
#show heading.where(level: 2): set text(15pt, fill: accent)

#let banner = block(width: 100%, fill: night, radius: 3.5mm, inset: 6mm, below: 6mm, {
  set text(fill: white)
  grid(
    columns: (1fr, auto),
    align: horizon,
    text(fill: starlight, weight: "bold", words.homework),
    if data.theme != "" {
      box(fill: starlight, radius: 50%, inset: 2mm, image(data.theme + ".svg", height: 8mm))
    },
  )
  block(above: 4mm, below: 5mm, heading(level: 1, isolated(data.title)))
  text(9.5pt, data.about.map(isolated).join(" · "))
  if data.name != "" { block(above: 4mm, text(fill: starlight, strong(isolated(data.name)))) }
})

#let card(file, number) = box(radius: 2mm, clip: true, fill: wash, stroke: hairline, {
  image(file, width: 100%, height: 100%, fit: "contain")
  place(top + start, box(fill: white, inset: 2mm, radius: 1.5mm, strong(figures(number))))
})

// The cards take the room that the clue and the lines to write on leave.
#let task(index, it) = page({
  text(8.5pt, fill: faint, box(figures(str(index + 1) + " / " + str(data.tasks.len()))))
  block(above: 3mm, below: 5mm, text(15pt, titled-clue(it)))
  block(height: 1fr, width: 100%, layout(room => {
    let height = calc.min((room.height - 3mm) / 2, 1.5 * (room.width - 3mm) / 2)
    align(center, grid(
      columns: (height / 1.5,) * 2,
      rows: height,
      gutter: 3mm,
      ..range(it.cards).map(n => card(str(index) + "-" + str(n) + ".jpg", n + 1)),
    ))
  }))
  block(above: 5mm, text(9.5pt, fill: accent, weight: "bold", words.why))
  for _ in range(3) { block(above: 8mm, line(length: 100%, stroke: 0.5pt + faint.lighten(40%))) }
})

#let explained(it) = {
  block(above: 7mm, below: 3.5mm, sticky: true, text(12pt, titled-clue(it)))
  block(sticky: "question" in it, reading(it.reading))
  if "question" in it {
    // The last one keeps the colophon company.
    let sticky = it == data.tasks.last() and stationery.authorship != ""
    block(above: 4mm, sticky: sticky, text(fill: accent, typed(it.question)))
  }
}

#letterhead(narrow: true)
#banner
#assignment(words.assignment, data.assignment)
#if data.tasks != () {
  block(above: 6mm, below: 3.5mm, sticky: true, text(0.9em, fill: accent, strong(words.clues)))
  par(words.how)
}
#if data.next_meeting != "" { block(above: 6mm, strong(data.next_meeting)) }

#for (index, it) in data.tasks.enumerate() { task(index, it) }

#for (title, clues) in ((words.own_chart, data.placements), (words.readings, data.tasks)) {
  if clues != () {
    pagebreak(weak: true)
    heading(level: 2, title)
    clues.map(explained).join()
  }
}
#colophon
