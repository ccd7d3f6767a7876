// Dice other than the usual one: their pictures, and a top to spin for those who have no such die.
#import "/printing/layout/sheet.typ": *

// A corner of a regular polygon in a square with this `side`. `radius` is a share of that side.
#let corner(side, corners, index, radius: 0.5) = {
  let angle = 360deg * index / corners
  (side * (0.5 + radius * calc.sin(angle)), side * (0.5 - radius * calc.cos(angle)))
}

// How many corners the outline of such a die has. A coin has so many that it looks round.
#let corners-of(sides) = {
  if sides <= 2 { return 24 }
  if sides <= 4 { return 3 }
  if sides <= 10 { return 4 }
  5
}

// In the outline that such a die has, showing its highest number.
#let die(sides, side) = box(width: side, height: side, {
  if sides == 6 {
    art("die/6", width: side)
  } else {
    let corners = corners-of(sides)
    // A triangle is drawn larger and lower, to fill its square as the others do.
    let radius = if corners == 3 { 0.58 } else { 0.5 }
    let drop = if corners == 3 { side * 0.1 } else { 0mm }
    let points = range(corners).map(index => corner(side, corners, index, radius: radius))
    let number = context text(size: calc.max(smallest-text, side.to-absolute() * 0.4), weight: 900, str(sides))
    at(0mm, drop, polygon(fill: white, stroke: (paint: dark, thickness: side / 20, join: "round"), ..points))
    place(center + horizon, dy: drop, number)
  }
})

// It comes to rest on one edge. With few edges it would not spin, so small dice have each number more than once.
#let top-to-spin(sides, side) = box(width: side, height: side, {
  let edges = sides * calc.ceil(5 / sides)
  let middle = (side / 2, side / 2)
  let pen = (paint: dark, thickness: 0.4mm, join: "round")
  for edge in range(edges) {
    let fill = wash(if calc.even(edge) { straw } else { cream })
    at(0mm, 0mm, polygon(fill: fill, stroke: pen, middle, corner(side, edges, edge), corner(side, edges, edge + 1)))

    let number = calc.rem(edge, sides) + 1
    // A dot tells a 6 from a 9.
    let dot = if sides >= 9 and number in (6, 9) { "." } else { "" }
    let digits = text(size: 20pt, weight: 900, str(number) + dot)
    let spot = corner(side, edges, edge + 0.5, radius: 0.39 * calc.cos(180deg / edges))
    around(..spot, rotate(360deg * (edge + 0.5) / edges + 180deg, digits))
  }
  around(..middle, circle(radius: 1mm, fill: white, stroke: 0.4mm + dark))
})

#let dice-sheet(dice) = sheet(t("print.kitchen.dice"), {
  let tops = dice.map(sides => top-to-spin(sides, 78mm))
  instruction(margin, t("print.kitchen.dice"), t("print.kitchen.dice_hint"))
  cut-outs(margin + below-instruction, 84mm, 84mm, dice.len(), tops)
})
