// The atlas: a band for each archetype that has been played, with its most chosen cards.

#import "base.typ": accent, data, faint, isolated, sheet

#show: sheet.with(title: data.title)
#set page(numbering: "1")

#let card(each) = align(center, stack(
  spacing: 1.5mm,
  box(radius: 1.5mm, clip: true, image(each.picture, height: 36mm, width: 24mm, fit: "contain")),
  text(8pt, fill: faint, dir: ltr, str(each.times) + "×"),
))

#text(24pt, weight: "bold", fill: accent, data.title)
#if data.group != "" { h(4mm) + text(14pt, isolated(data.group)) }

#text(fill: faint, data.about)

#for plate in data.plates {
  block(breakable: false, above: 4mm, {
    line(length: 100%, stroke: 0.5pt + accent.lighten(60%))
    grid(
      columns: (1fr,) + (24mm,) * 5,
      column-gutter: 2mm,
      pad(y: 1mm, {
        box(baseline: 22%, image(plate.term + ".svg", height: 9mm))
        h(2mm) + text(14pt, weight: "bold", plate.name)
        par(text(9pt, isolated(plate.keywords)))
        if plate.words.len() > 0 {
          par(text(9pt, fill: accent, plate.words.map(isolated).join(" · ")))
        }
        par(text(8pt, fill: faint, plate.clues))
      }),
      ..plate.cards.map(card),
    )
  })
}
