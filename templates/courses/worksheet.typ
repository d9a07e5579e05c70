// A worksheet: the clues with their cards, and then the answers on a page of their own.

#import "base.typ": accent, data, faint, isolated, sheet

#show: sheet.with(title: data.title + " · " + data.group, margin: (x: 17mm, y: 12mm))

#let rule = line(length: 100%, stroke: 0.5pt + accent.lighten(60%))
#let picture(name) = box(
  radius: 1.5mm,
  clip: true,
  image(name, width: 33mm, height: 49.5mm, fit: "contain"),
)
#let clue(task) = text(14pt, weight: "bold", {
  for term in task.glyphs { box(baseline: 18%, image(term + ".svg", height: 1.1em)) + h(1mm) }
  h(1mm) + isolated(task.words)
})
#let top(title, hint) = [
  #text(20pt, weight: "bold", fill: accent, title) #h(3mm) #text(12pt, isolated(data.group))

  #text(fill: faint, hint)
]

#top(data.title, data.labels.how)

#for task in data.tasks {
  block(breakable: false, above: 3mm, {
    rule
    block(above: 4mm, below: 3mm, clue(task) + h(1fr) + text(8pt, fill: faint, task.date))
    grid(
      columns: (33mm,) * task.cards.len(),
      column-gutter: 2.6mm,
      row-gutter: 1.5mm,
      align: center,
      ..task.cards.map(picture),
      ..range(task.cards.len()).map(index => strong(str(index + 1))),
    )
    block(above: 6mm, text(9pt, fill: faint, data.labels.why + " " + box(width: 1fr, repeat[.])))
    v(2mm)
  })
}

#pagebreak()
#top(data.labels.answers, data.labels.comfort)

#for task in data.tasks {
  block(above: 6mm, {
    rule
    grid(columns: (33mm, 1fr), column-gutter: 6mm, picture(task.picture), {
      par(clue(task))
      par(strong(task.answer))
      par(isolated(task.reading))
      par(text(fill: accent, isolated(task.question)))
    })
  })
}
