// A workshop's plan: its steps, each clue with a box to tick, and room for a note in the margin.

#import "base.typ": accent, data, faint, isolated, sheet

#show: sheet.with(title: data.title)
#set page(numbering: "1")

#let rule = line(length: 100%, stroke: 0.5pt + accent.lighten(60%))
#let labelled(label, words) = if words != "" {
  par[#text(9pt, weight: "bold", fill: accent, label + ":") #words.split("\n").map(isolated).join(linebreak())]
}

#grid(
  columns: (1fr, auto),
  align: horizon,
  [
    #text(22pt, weight: "bold", fill: accent, isolated(data.title))

    #text(fill: faint)[#isolated(data.group) · #data.date]
  ],
  if data.theme != "" { image(data.theme + ".svg", height: 16mm) },
)

#let clues = for (index, clue) in data.clues.enumerate() {
  block(above: 4mm, sticky: true, {
    rule
    grid(
      columns: (8mm, 1fr),
      align: horizon,
      square(size: 4.5mm, radius: 1mm, stroke: 0.8pt + faint),
      text(14pt, weight: "bold", {
        text(fill: faint, str(index + 1)) + h(3mm)
        for term in clue.glyphs { box(baseline: 18%, image(term + ".svg", height: 1.1em)) + h(1mm) }
        h(1mm) + isolated(clue.words)
      }),
    )
  })
  block(above: 3mm, grid(columns: (8mm, 1fr), none, {
    set par(spacing: 2.5mm)
    if clue.reading != "" { par(text(9.5pt, fill: faint, isolated(clue.reading))) }
    labelled(data.labels.question, clue.question)
    labelled(data.labels.comment, clue.comment)
  }))
}

#for (index, step) in data.steps.enumerate() {
  if data.steps.len() > 1 {
    block(above: 5mm, sticky: true, width: 100%, fill: accent.lighten(90%), inset: 2.5mm, grid(
      columns: (1fr, auto),
      gutter: 4mm,
      align: horizon,
      text(12pt, weight: "bold", str(index + 1) + h(3mm) + isolated(step.title)),
      text(9pt, fill: faint, step.about),
    ))
    set par(spacing: 2.5mm)
    if step.text != "" { par(step.text.split("\n").map(isolated).join(linebreak())) }
    labelled(data.labels.comment, step.comment)
  }
  if step.is_game { clues }
}

#labelled(data.labels.homework, data.assignment)

#block(above: 6mm, breakable: false, {
  rule
  text(9pt, weight: "bold", fill: accent, data.labels.notes)
  v(20mm)
})
