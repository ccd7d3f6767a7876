// The house on one sheet, or twice the size on four.
#import "/printing/layout/sheet.typ": *
#import "furniture.typ": card-spots, room-key
#import "house.typ": corner-of, draw-house, name-plate, outer-size, plan, sky-height, steps-height

// Put a piece of furniture on the lawn, below the steps.
#let on-the-lawn(house, furniture, x, width) = {
  let height = house.lawn - steps-height(house)
  at(x, outer-size(house).height - height, centred-in(width, height, furniture(width, height)))
}

#let small-house = {
  let garden = 3mm
  let sky = sky-height(area.width)
  // The key gets a place on the lawn only where that leaves the rooms large.
  let lawn = if plan.rows <= 5 { 54mm } else { 8mm }
  (
    width: (area.width - 2 * garden) / plan.columns,
    height: (area.height - sky - lawn) / plan.rows,
    garden: garden,
    sky: sky,
    lawn: lawn,
    zoom: 1,
  )
}

#let whole-board(house) = box(..area, {
  at(0mm, 0mm, draw-house(house, plan.cells, title-width: area.width))
  on-the-lawn(house, room-key, 0mm, area.width)
})

#let one-sheet(house) = sheet(t("print.kitchen.board"), {
  at(margin, margin, whole-board(house))
  cut-marks(margin, margin, area.width, area.height)
})

// The sheets meet along walls, which hide the joins and keep every word in one piece.
#let large-house = {
  let tile = (width: area.width - 4mm, height: area.height - 4mm)
  let garden = 6mm
  let lawn = 88mm
  let left-columns = calc.ceil(plan.columns / 2)
  let width = (tile.width - garden) / left-columns
  let sky = sky-height(plan.columns * width + 2 * garden)
  let height-with(top-rows) = calc.min(
    (tile.height - sky) / top-rows,
    (tile.height - lawn) / (plan.rows - top-rows),
  )
  let top-rows = range(1, plan.rows).sorted(key: height-with).last()
  (
    width: width,
    height: height-with(top-rows),
    garden: garden,
    sky: sky,
    lawn: lawn,
    zoom: 1.6,
    left-columns: left-columns,
    top-rows: top-rows,
  )
}

// Half of a target on the cut, which the next sheet completes, and a letter outside it that both share.
// `dx` and `dy` point outwards.
#let joining-mark(x, y, letter, dx: 0, dy: 0) = {
  around(x, y, circle(radius: 2.2mm, fill: white, stroke: 0.3mm + black))
  around(x, y, circle(radius: 0.8mm, fill: black))
  around(x + dx * 4.4mm, y + dy * 4.4mm, text(size: 9pt, weight: 900, fill: black, letter))
}

// The part of the whole drawing that is on one of the four sheets.
#let tile-area(house, is-left, is-top) = {
  let whole = outer-size(house)
  let (seam-x, seam-y) = corner-of(house, house.left-columns, house.top-rows)
  (
    x: if is-left { 0mm } else { seam-x },
    y: if is-top { 0mm } else { seam-y },
    width: if is-left { seam-x } else { whole.width - seam-x },
    height: if is-top { seam-y } else { whole.height - seam-y },
  )
}

#let tile-sheet(house, name, is-left: false, is-top: false) = sheet(t("print.kitchen.board") + ", " + name, {
  let tile = tile-area(house, is-left, is-top)
  let is-on-tile(cell) = (cell.column < house.left-columns) == is-left and (cell.row < house.top-rows) == is-top
  let title-width = if is-left and is-top { tile.width }
  let furniture = if is-left { card-spots } else { room-key }
  let whole = box(..outer-size(house), {
    at(0mm, 0mm, draw-house(house, plan.cells.filter(is-on-tile), title-width: title-width))
    if not is-top { on-the-lawn(house, furniture, tile.x, tile.width) }
  })
  let x = (paper.width - tile.width) / 2
  let y = (paper.height - tile.height) / 2
  at(x, y, box(width: tile.width, height: tile.height, clip: true, at(-tile.x, -tile.y, whole)))
  cut-marks(x, y, tile.width, tile.height)

  // The marks sit on the outer walls, where they cover nothing.
  let outer-column = if is-left { 0 } else { plan.columns }
  let outer-row = if is-top { 0 } else { plan.rows }
  let (wall-x, wall-y) = corner-of(house, outer-column, outer-row)
  let mark-x = x + wall-x - tile.x
  let mark-y = y + wall-y - tile.y
  let letter-beside = if is-top { "A" } else { "B" }
  let letter-between = if is-left { "C" } else { "D" }
  if is-left {
    joining-mark(x + tile.width, mark-y, letter-beside, dx: 1)
  } else {
    joining-mark(x, mark-y, letter-beside, dx: -1)
  }
  if is-top {
    joining-mark(mark-x, y + tile.height, letter-between, dy: 1)
  } else {
    joining-mark(mark-x, y, letter-between, dy: -1)
  }
})

#let four-sheets(house) = {
  tile-sheet(house, t("print.tile.top_left"), is-left: true, is-top: true)
  tile-sheet(house, t("print.tile.top_right"), is-top: true)
  tile-sheet(house, t("print.tile.bottom_left"), is-left: true)
  tile-sheet(house, t("print.tile.bottom_right"))
}

// Rooms to draw, and to lay over the spaces of this house.
#let blank-rooms(house, count) = {
  let columns = calc.min(count, calc.floor((area.width - 4mm) / house.width))
  let rows = calc.floor((area.height - 23mm) / house.height)
  let blank = box(width: house.width, height: house.height, name-plate(house, none))
  for on-sheet in ((blank,) * count).chunks(columns * rows) {
    sheet(t("print.kitchen.blank"), {
      instruction(margin, t("print.kitchen.blank"), t("print.kitchen.blank_hint"))
      cut-outs(margin + below-instruction, house.width, house.height, columns, on-sheet)
    })
  }
}
