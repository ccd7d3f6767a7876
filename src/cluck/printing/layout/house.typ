// The drawing of the Kitchen's board: a house cut open, with the floor plan's rooms inside.
//
// A `house` gives the size of a room (`width`, `height`), the `garden` at each side, the `sky` above the
// walls, the `lawn` below them, and the `zoom` of the lines and lettering.
#import "style.typ": *
#import "furniture.typ": nest
#import "pictures.typ": backdrop, furnishing

#let plan = data.plan
#let hall = plan.cells.filter(cell => cell.space == 0)
#let door = hall.at(calc.quo(hall.len(), 2))

#let outer-size(house) = (
  width: plan.columns * house.width + 2 * house.garden,
  height: house.sky + plan.rows * house.height + house.lawn,
)
#let corner-of(house, column, row) = (house.garden + column * house.width, house.sky + row * house.height)

// The sky holds the title and a roof, which is a fifth as tall as it is wide.
#let sky-height(width) = width * 0.275

#let steps-height(house) = 6mm * house.zoom

#let outdoors(house) = {
  let (width, height) = outer-size(house)
  let pen = 0.4mm * house.zoom + dark
  at(0mm, 0mm, rect(width: width, height: height, fill: wash(rgb("#d8effb"))))
  at(0mm, height - house.lawn, rect(width: width, height: house.lawn, fill: wash(rgb("#8fcb6b")), stroke: (top: pen)))
  at(width * 0.895, width * 0.015, circle(radius: width * 0.04, fill: yolk, stroke: pen))
  at(0mm, house.sky - width * 0.192, art("props/roof", width: width))
  let (middle, ground) = corner-of(house, door.column + 0.5, plan.rows)
  for (step, across) in (0.7, 0.95).enumerate() {
    let size = (width: house.width * across, height: steps-height(house) / 2)
    at(middle - size.width / 2, ground + step * size.height, rect(..size, radius: 0.8mm, fill: wash(cream), stroke: pen))
  }
}

#let wall-thickness = 2.4mm

#let plate(house, words) = {
  let size = calc.min(house.width / 9, house.height / 8.5, 7mm)
  let width = house.width - size * 0.7 - (wall-thickness + 0.4mm) * house.zoom
  place(bottom + center, dy: -1.8mm * house.zoom, box(
    inset: (x: size * 0.35, y: size * 0.25), radius: size * 0.6, fill: white, stroke: 0.2mm + dark,
    if words == none { box(width: width, height: size * 1.2) } else { name-lines(words, size, width, house.height / 4.5) },
  ))
}

// The eggs for passing a room.
#let prize(room, side) = if room.pass_eggs > 0 {
  box(width: side, height: side, {
    art("props/egg", width: 100%)
    place(center + horizon, dy: side * 0.07, text(size: calc.max(smallest-text, side / 3.3), weight: 900, "+" + str(room.pass_eggs)))
  })
}

// The printed game has one room to be accused in. Where a variant has others, each is marked.
#let warning(room, side) = if room.exposed and data.marks_exposed {
  badge(art("icons/accuse", width: side * 0.7), side: side)
}

// The Front Hall has Mama Chicken, her door, and the eggs that she gives, in as many cells as it has.
#let room(house, cell) = box(width: house.width, height: house.height, {
  let room = data.rooms.at(data.board.at(cell.space))
  let (side, inset) = (calc.min(house.width, house.height), 1.7mm * house.zoom)
  if cell.space > 0 {
    at(0mm, 0mm, backdrop(room.picture, house.width, house.height))
    place(center + horizon, dy: -side * 0.03, furnishing(room.picture, side * 0.76))
    at(inset, inset, text(size: calc.max(smallest-text, side / 13), badge(str(cell.space), side: 1.7em)))
    place(top + right, dx: -inset, dy: inset, stack(spacing: 0.5mm, warning(room, side * 0.2), prize(room, side * 0.26)))
    plate(house, room.name)
  } else if cell == door {
    place(center + horizon, furnishing(room.picture, side * 0.9))
    if hall.len() == 1 { place(right + horizon, dx: -side * 0.03, dy: side * 0.12, art("props/mama", height: side * 0.5)) }
    if hall.len() < 3 { at(side * 0.04, side * 0.07, prize(room, side * 0.34)) }
    place(top + right, dx: -inset, dy: inset, warning(room, side * 0.2))
    plate(house, room.name)
  } else if cell == hall.first() {
    place(left + horizon, art("props/mama", height: side * 0.88))
  } else {
    place(right + horizon, dy: side * 0.08, prize(room, side * 0.6))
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
  let size = calc.max(2.1mm * house.zoom, calc.min(house.width / 12, 2.8mm * house.zoom))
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
      name-lines(title, width * 0.06, title-width * 0.76, width * 0.06, weight: 900, fill: barn)
    })))
  }
  at(..corner-of(house, 0, 0), rect(width: plan.columns * house.width, height: plan.rows * house.height, fill: wash(cream)))
  at(..corner-of(house, hall.last().column, door.row), backdrop(data.rooms.at(data.board.first()).picture, hall.len() * house.width, house.height))
  for cell in cells { at(..corner-of(house, cell.column, cell.row), room(house, cell)) }
  if plan.spare != none {
    let (column, row, columns, rows) = plan.spare
    let (width, height) = (columns * house.width, rows * house.height)
    at(..corner-of(house, column, row), box(width: width, height: height, align(center + horizon, nest(width, height))))
  }
  walls(house)
})
