// The drawing of the board: a house cut open, with the floor plan's rooms inside.
//
// A `house` gives the size of a room (`width`, `height`), the `garden` at each side, the `sky` above the
// walls, the `lawn` below them, and the `zoom` of the lines and lettering.
#import "/printing/layout/fitting.typ": *
#import "/printing/layout/pictures.typ": backdrop, furnishing
#import "furniture.typ": nest

#let plan = data.plan
#let hall-cells = plan.cells.filter(cell => cell.space == 0)
#let door = hall-cells.at(calc.quo(hall-cells.len(), 2))
#let wall-thickness = 2.4mm
#let sky-colour = wash(rgb("#d8effb"))
#let lawn-colour = wash(rgb("#8fcb6b"))

#let room-at(space) = data.rooms.at(data.board.at(space))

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
  let sky = rect(width: width, height: height, fill: sky-colour)
  let lawn = rect(width: width, height: house.lawn, fill: lawn-colour, stroke: (top: pen))
  let sun = circle(radius: width * 0.04, fill: yolk, stroke: pen)
  at(0mm, 0mm, sky)
  at(0mm, height - house.lawn, lawn)
  at(width * 0.895, width * 0.015, sun)
  at(0mm, house.sky - width * 0.192, art("props/roof", width: width))

  let (middle, ground) = corner-of(house, door.column + 0.5, plan.rows)
  for (index, share-of-door) in (0.7, 0.95).enumerate() {
    let size = (width: house.width * share-of-door, height: steps-height(house) / 2)
    let step = rect(..size, radius: 0.8mm, fill: wash(cream), stroke: pen)
    at(middle - size.width / 2, ground + index * size.height, step)
  }
}

// A room's name, or with `none` the space to write one.
#let name-plate(house, name) = {
  let size = calc.min(house.width / 9, house.height / 8.5, 7mm)
  let width = house.width - size * 0.7 - (wall-thickness + 0.4mm) * house.zoom
  let body = if name == none {
    box(width: width, height: size * 1.2)
  } else {
    name-lines(name, size, width, house.height / 4.5)
  }
  let plate = box(inset: (x: size * 0.35, y: size * 0.25), radius: size * 0.6, fill: white, stroke: 0.2mm + dark, body)
  place(bottom + center, dy: -1.8mm * house.zoom, plate)
}

#let eggs-for-passing(room, side) = if room.pass_eggs > 0 {
  let number = text(size: calc.max(smallest-text, side / 3.3), weight: 900, "+" + str(room.pass_eggs))
  box(width: side, height: side, {
    art("props/egg", width: 100%)
    place(center + horizon, dy: side * 0.07, number)
  })
}

// The printed game has one room to be accused in. Where a variant has others, each is marked.
#let exposed-mark(room, side) = if room.exposed and data.marks_exposed {
  badge(art("icons/accuse", width: side * 0.7), side: side)
}

#let room-cell(house, cell) = {
  let room = room-at(cell.space)
  let side = calc.min(house.width, house.height)
  let inset = 1.7mm * house.zoom
  let number = text(size: calc.max(smallest-text, side / 13), badge(str(cell.space), side: 1.7em))
  let marks = stack(spacing: 0.5mm, exposed-mark(room, side * 0.2), eggs-for-passing(room, side * 0.26))
  at(0mm, 0mm, backdrop(room.picture, house.width, house.height))
  place(center + horizon, dy: -side * 0.03, furnishing(room.picture, side * 0.76))
  at(inset, inset, number)
  place(top + right, dx: -inset, dy: inset, marks)
  name-plate(house, room.name)
}

// The Front Hall has Mama Chicken, her door, and the eggs that she gives, in as many cells as it has.
#let hall-cell(house, cell) = {
  let room = room-at(0)
  let side = calc.min(house.width, house.height)
  let inset = 1.7mm * house.zoom
  if cell == door {
    place(center + horizon, furnishing(room.picture, side * 0.9))
    if hall-cells.len() == 1 {
      place(right + horizon, dx: -side * 0.03, dy: side * 0.12, art("props/mama", height: side * 0.5))
    }
    if hall-cells.len() < 3 {
      at(side * 0.04, side * 0.07, eggs-for-passing(room, side * 0.34))
    }
    place(top + right, dx: -inset, dy: inset, exposed-mark(room, side * 0.2))
    name-plate(house, room.name)
  } else if cell == hall-cells.first() {
    place(left + horizon, art("props/mama", height: side * 0.88))
  } else {
    place(right + horizon, dy: side * 0.08, eggs-for-passing(room, side * 0.6))
  }
}

#let arrow(size) = polygon(
  fill: white,
  stroke: (paint: dark, thickness: size / 6, join: "round"),
  (0mm, 0mm),
  (1.6 * size, size),
  (0mm, 2 * size),
  (0.35 * size, size),
)

// Each side of each cell is a wall, or a doorway to the next space, or lies within the Front Hall.
#let walls-and-doorways(house) = {
  let walls = ()
  let doorways = ()
  for (index, cell) in plan.cells.enumerate() {
    let before = plan.cells.at(index - 1)
    let after = plan.cells.at(calc.rem(index + 1, plan.cells.len()))
    for (dx, dy) in ((1, 0), (0, 1), (-1, 0), (0, -1)) {
      let leads-to(other) = other.column == cell.column + dx and other.row == cell.row + dy
      // `along` runs from -1 at one end of this side to 1 at the other.
      let point(along) = {
        let column = cell.column + (1 + dx + along * dy) / 2
        let row = cell.row + (1 + dy + along * dx) / 2
        corner-of(house, column, row)
      }
      let ends = (start: point(-1), end: point(1))
      if not leads-to(after) and not leads-to(before) {
        walls.push(ends)
      } else if leads-to(after) and after.space != cell.space {
        doorways.push((ends: ends, middle: point(0), angle: calc.atan2(dx, dy), between-floors: dx == 0))
      }
    }
  }
  (walls: walls, doorways: doorways)
}

// Thick walls, but a thin line and an arrow wherever one space leads to the next.
#let draw-walls(house) = {
  let (walls, doorways) = walls-and-doorways(house)
  let stroke-walls(paint, thickness) = for ends in walls {
    place(line(..ends, stroke: (paint: paint, thickness: thickness * house.zoom, cap: "square")))
  }
  for doorway in doorways {
    place(line(..doorway.ends, stroke: 0.25mm * house.zoom + dark))
  }
  stroke-walls(dark, wall-thickness)
  stroke-walls(if saving-ink { straw } else { rgb("#a8683a") }, wall-thickness - 1.1mm)

  let size = calc.clamp(house.width / 12 / 1mm, 2.1 * house.zoom, 2.8 * house.zoom) * 1mm
  for doorway in doorways {
    let (x, y) = doorway.middle
    // Between floors an arrow sits low, clear of the name above.
    if doorway.between-floors { y += size / 3 }
    around(x, y, rotate(doorway.angle, arrow(size)))
  }
}

// The whole picture, with only these cells filled in. The title is centred in `title-width`, if any.
#let draw-house(house, cells, title-width: none) = box(..outer-size(house), {
  outdoors(house)
  if title-width != none {
    let width = outer-size(house).width
    let heading = name-lines(title, width * 0.06, title-width * 0.76, width * 0.06, weight: 900, fill: barn)
    at(0mm, width * 0.012, centred-in(title-width, width * 0.075, heading))
  }

  let floors = rect(width: plan.columns * house.width, height: plan.rows * house.height, fill: wash(cream))
  let hall = backdrop(room-at(0).picture, hall-cells.len() * house.width, house.height)
  at(..corner-of(house, 0, 0), floors)
  at(..corner-of(house, hall-cells.last().column, door.row), hall)
  for cell in cells {
    let body = if cell.space == 0 { hall-cell(house, cell) } else { room-cell(house, cell) }
    at(..corner-of(house, cell.column, cell.row), box(width: house.width, height: house.height, body))
  }

  if plan.spare != none {
    let (column, row, columns, rows) = plan.spare
    let width = columns * house.width
    let height = rows * house.height
    at(..corner-of(house, column, row), centred-in(width, height, nest(width, height)))
  }
  draw-walls(house)
})
