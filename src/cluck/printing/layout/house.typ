// The drawing of the Kitchen's board: a house cut open, with the floor plan's rooms inside.
//
// A `house` gives the size of a room (`width`, `height`), the `garden` at each side, the `sky` above the
// walls, the `lawn` below them, and the `zoom` of the lines and lettering.
#import "style.typ": *

#let plan = data.plan
#let hall = plan.cells.filter(cell => cell.space == 0)

#let outer-size(house) = (
  width: plan.columns * house.width + 2 * house.garden,
  height: house.sky + plan.rows * house.height + house.lawn,
)
#let corner-of(house, column, row) = (house.garden + column * house.width, house.sky + row * house.height)

// The sky holds the title and a roof, which is a fifth as tall as it is wide.
#let sky-height(width) = width * 0.275

#let outdoors(house) = {
  let (width, height) = outer-size(house)
  let pen = 0.4mm * house.zoom + dark
  at(0mm, 0mm, rect(width: width, height: height, fill: wash(rgb("#d8effb"))))
  at(0mm, height - house.lawn, rect(width: width, height: house.lawn, fill: wash(rgb("#8fcb6b")), stroke: (top: pen)))
  at(width * 0.895, width * 0.015, circle(radius: width * 0.04, fill: yolk, stroke: pen))
  at(0mm, house.sky - width * 0.192, art("props/roof", width: width))
  let (door, ground) = corner-of(house, hall.at(1).column + 0.5, plan.rows)
  for (step, across) in (0.7, 0.95).enumerate() {
    let size = (width: house.width * across, height: house.lawn * 0.38)
    at(door - size.width / 2, ground + step * size.height, rect(..size, radius: 0.8mm, fill: wash(cream), stroke: pen))
  }
}

#let wall-thickness = 2.4mm

#let plate(house, words) = {
  let size = calc.min(house.width / 9, house.height / 8.5, 7mm)
  place(bottom + center, dy: -1.8mm * house.zoom, box(
    inset: (x: size * 0.35, y: size * 0.25), radius: 50%, fill: white, stroke: 0.2mm + dark,
    one-line(words, size, house.width - size * 0.7 - (wall-thickness + 0.4mm) * house.zoom),
  ))
}

// The Front Hall is one space across several cells: Mama Chicken, her door, and the egg that she gives.
#let room(house, cell) = box(width: house.width, height: house.height, {
  let name = "rooms/" + cell.room
  let side = calc.min(house.width, house.height)
  if cell.space > 0 {
    at(0mm, 0mm, backdrop(name, house.width, house.height))
    place(center + horizon, dy: -side * 0.03, art(name + "#figure", width: side * 0.76))
    let number = text(size: calc.max(smallest-text, side / 13), badge(str(cell.space), side: 1.7em))
    at(1.7mm * house.zoom, 1.7mm * house.zoom, number)
    plate(house, t("room." + cell.room))
  } else if cell == hall.at(0) {
    place(left + horizon, art("props/mama", height: side * 0.88))
  } else if cell == hall.at(1) {
    place(center + horizon, art(name + "#figure", width: side * 0.9))
    plate(house, t("room." + cell.room))
  } else {
    place(right + horizon, dy: side * 0.08, box(width: side * 0.6, height: side * 0.6, {
      art("props/egg", width: 100%)
      place(center + horizon, dy: side * 0.04, text(size: side / 5.5, weight: 900, "+1"))
    }))
  }
})

#let arrow(size) = polygon(
  fill: white, stroke: (paint: dark, thickness: size / 6, join: "round"),
  (0mm, 0mm), (1.6 * size, size), (0mm, 2 * size), (0.35 * size, size),
)

// Thick walls, but a thin line and an arrow wherever one space leads to the next.
#let walls(house) = {
  let (solid, doorways) = ((), ())
  for (index, cell) in plan.cells.enumerate() {
    let (before, after) = (plan.cells.at(index - 1), plan.cells.at(calc.rem(index + 1, plan.cells.len())))
    for (dx, dy) in ((1, 0), (0, 1), (-1, 0), (0, -1)) {
      let leads-to(other) = (other.column, other.row) == (cell.column + dx, cell.row + dy)
      let point(along) = corner-of(house, cell.column + (1 + dx + along * dy) / 2, cell.row + (1 + dy + along * dx) / 2)
      let ends = (start: point(-1), end: point(1))
      if not leads-to(after) and not leads-to(before) {
        solid.push(ends)
      } else if leads-to(after) and after.space != cell.space {
        doorways.push((ends: ends, middle: point(0), angle: calc.atan2(dx, dy), upright: dx == 0))
      }
    }
  }
  for doorway in doorways { place(line(..doorway.ends, stroke: 0.25mm * house.zoom + dark)) }
  for (paint, thickness) in ((dark, wall-thickness), (if saving { straw } else { rgb("#a8683a") }, wall-thickness - 1.1mm)) {
    for ends in solid { place(line(..ends, stroke: (paint: paint, thickness: thickness * house.zoom, cap: "square"))) }
  }
  let size = 2.1mm * house.zoom
  for (middle: (x, y), angle, upright) in doorways {
    // Between floors it sits low, clear of the name above.
    around(x, y + if upright { size / 3 }, rotate(angle, arrow(size)))
  }
}

// The whole picture, with only these cells filled in. The title is centred in `title-width`, if any.
#let drawing(house, cells, title-width: none) = box(..outer-size(house), {
  outdoors(house)
  if title-width != none {
    let width = outer-size(house).width
    at(0mm, width * 0.012, box(width: title-width, height: width * 0.075, align(center + horizon, {
      one-line(t("game.kitchen"), width * 0.06, title-width * 0.88, weight: 900, fill: barn)
    })))
  }
  at(..corner-of(house, 0, 0), rect(width: plan.columns * house.width, height: plan.rows * house.height, fill: wash(cream)))
  let door = hall.last()
  at(..corner-of(house, door.column, door.row), backdrop("rooms/front_hall", hall.len() * house.width, house.height))
  for cell in cells { at(..corner-of(house, cell.column, cell.row), room(house, cell)) }
  walls(house)
})
