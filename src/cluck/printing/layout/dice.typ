// Dice other than the usual one: their pictures, and a top to spin for those who have no such die.
#import "style.typ": *
#import "sheet.typ": *

#let corner(side, corners, index, reach: 0.5) = {
  let angle = 360deg * index / corners
  (side * (0.5 + reach * calc.sin(angle)), side * (0.5 - reach * calc.cos(angle)))
}

// In the outline that such a die has, showing its highest number.
#let die(sides, side) = box(width: side, height: side, if sides == 6 { art("die/6", width: side) } else {
  let corners = if sides <= 2 { 24 } else if sides <= 4 { 3 } else if sides <= 10 { 4 } else { 5 }
  let low = if corners == 3 { side * 0.1 } else { 0mm }
  let points = range(corners).map(index => corner(side, corners, index, reach: if corners == 3 { 0.58 } else { 0.5 }))
  at(0mm, low, polygon(fill: white, stroke: (paint: dark, thickness: side / 20, join: "round"), ..points))
  place(center + horizon, dy: low, context text(size: calc.max(smallest-text, side.to-absolute() * 0.4), weight: 900, str(sides)))
})

// It comes to rest on one edge. With few edges it would not spin, so small dice have each number more than once.
#let top-to-spin(sides, side) = box(width: side, height: side, {
  let edges = sides * calc.ceil(5 / sides)
  let middle = (side / 2, side / 2)
  for edge in range(edges) {
    let fill = wash(if calc.even(edge) { straw } else { cream })
    at(0mm, 0mm, polygon(fill: fill, stroke: (paint: dark, thickness: 0.4mm, join: "round"), middle, corner(side, edges, edge), corner(side, edges, edge + 1)))
    let number = calc.rem(edge, sides) + 1
    let digits = text(size: 20pt, weight: 900, str(number) + if sides >= 9 and number in (6, 9) { "." })
    around(..corner(side, edges, edge + 0.5, reach: 0.39 * calc.cos(180deg / edges)), rotate(360deg * (edge + 0.5) / edges + 180deg, digits))
  }
  around(..middle, circle(radius: 1mm, fill: white, stroke: 0.4mm + dark))
})

#let dice-sheet(dice) = sheet(t("print.kitchen.dice"), {
  instruction(margin, t("print.kitchen.dice"), t("print.kitchen.dice_hint"))
  cut-outs(margin + 21mm, 84mm, 84mm, dice.len(), dice.map(sides => top-to-spin(sides, 78mm)))
})
