// A test of how well a printer lines up the two sides: a cross on the cover, and a scale behind it.
#import "cards.typ": offset
#import "sheet.typ": *

#let spot = (x: paper.width / 2 + 78mm, y: 90mm)

#let cross = {
  let arm = 9mm
  let pen = 0.4mm + black
  at(spot.x - arm, spot.y, line(length: 2 * arm, stroke: pen))
  at(spot.x, spot.y - arm, line(angle: 90deg, length: 2 * arm, stroke: pen))
}

// Ten millimetres square, centred on a point.
#let millimetre-grid(x, y) = for step in range(-5, 6) {
  let numbered = calc.rem(step, 5) == 0
  let pen = if numbered { 0.2mm + black } else { 0.1mm + luma(90) }
  let shift = step * 1mm
  at(x + shift, y - 5mm, line(angle: 90deg, length: 10mm, stroke: pen))
  at(x - 5mm, y + shift, line(length: 10mm, stroke: pen))
  if numbered {
    let sign = if step > 0 { "+" } else { "" }
    let number = text(size: 7pt, sign + str(step))
    around(x + shift, y - 7.5mm, number)
    around(x - 8mm, y + shift, number)
  }
}

// The grid moves with the backs, so the cross shows how much further they have to go.
#let scale-page() = sheet(t("print.duplex.title"), {
  let x = paper.width - spot.x
  millimetre-grid(x + offset.x, spot.y + offset.y)
  at(x + 20mm, spot.y - 40mm, fitted(paper.width - margin - x - 24mm, 80mm, 12pt, {
    headline(t("print.duplex.title"), size: 1.5em)
    v(1em)
    par(t("print.duplex.look"))
    par(t("print.duplex.fix"))
    par(text(weight: 700, t("print.duplex.now", x: kit.offset_mm.at(0), y: kit.offset_mm.at(1))))
  }))
})

// After the rules, so that the next page starts a new sheet.
#let blank-page-if-needed() = context {
  if calc.odd(locate(<end-of-rules>).page()) { sheet(t("print.duplex.blank"), none) }
}
