// The house on one sheet, or twice the size on four.
#import "style.typ": *
#import "sheet.typ": *
#import "furniture.typ": card-spots, key
#import "house.typ": corner-of, drawing, outer-size, plan, plate, sky-height, steps-height

// Put a piece of furniture on the lawn, below the steps.
#let furnish(house, piece, x, width) = {
  let height = house.lawn - steps-height(house)
  at(x, outer-size(house).height - height, box(width: width, height: height, align(center + horizon, piece(width, height))))
}

#let small-house = {
  let (garden, sky) = (3mm, sky-height(area.width))
  let width = (area.width - 2 * garden) / plan.columns
  // The key gets a place on the lawn only where that leaves the rooms large.
  let lawn = if plan.rows <= 5 { 54mm } else { 8mm }
  (width: width, height: (area.height - sky - lawn) / plan.rows, garden: garden, sky: sky, lawn: lawn, zoom: 1)
}

#let one-sheet(house) = sheet(t("print.kitchen.board"), {
  at(margin, margin, box(..area, {
    at(0mm, 0mm, drawing(house, plan.cells, title-width: area.width))
    furnish(house, key, 0mm, area.width)
  }))
  cut-marks(margin, margin, area.width, area.height)
})

// Half of a target on the cut, which the next sheet completes, and a letter outside it that both share.
#let joining-mark(x, y, letter, outwards) = {
  around(x, y, circle(radius: 2.2mm, fill: white, stroke: 0.3mm + black))
  around(x, y, circle(radius: 0.8mm, fill: black))
  around(x + outwards.at(0) * 4.4mm, y + outwards.at(1) * 4.4mm, text(size: 9pt, weight: 900, fill: black, letter))
}

// The sheets meet along walls, which hide the joins and keep every word in one piece.
#let large-house = {
  let most = (width: area.width - 4mm, height: area.height - 4mm)
  let garden = 6mm
  let left-columns = calc.ceil(plan.columns / 2)
  let width = (most.width - garden) / left-columns
  let sky = sky-height(plan.columns * width + 2 * garden)
  let lawn = 88mm
  let height-with(top-rows) = calc.min((most.height - sky) / top-rows, (most.height - lawn) / (plan.rows - top-rows))
  let top-rows = range(1, plan.rows).sorted(key: height-with).last()
  (width: width, height: height-with(top-rows), garden: garden, sky: sky, lawn: lawn, zoom: 1.6, seam: (left-columns, top-rows))
}

#let four-sheets(house) = {
  let (left-columns, top-rows) = house.seam
  let (whole, seam) = (outer-size(house), corner-of(house, left-columns, top-rows))

  for (index, corner) in ("top_left", "top_right", "bottom_left", "bottom_right").enumerate() {
    let (is-left, is-top) = (calc.even(index), index < 2)
    let (from-x, width) = if is-left { (0mm, seam.at(0)) } else { (seam.at(0), whole.width - seam.at(0)) }
    let (from-y, height) = if is-top { (0mm, seam.at(1)) } else { (seam.at(1), whole.height - seam.at(1)) }
    let (x, y) = ((paper.width - width) / 2, (paper.height - height) / 2)
    let cells = plan.cells.filter(cell => (cell.column < left-columns, cell.row < top-rows) == (is-left, is-top))
    sheet(t("print.kitchen.board") + ", " + t("print.tile." + corner), {
      let part = box(..whole, {
        at(0mm, 0mm, drawing(house, cells, title-width: if index == 0 { width }))
        if not is-top { furnish(house, if is-left { card-spots } else { key }, from-x, width) }
      })
      at(x, y, box(width: width, height: height, clip: true, at(-from-x, -from-y, part)))
      cut-marks(x, y, width, height)
      // The marks sit on the outer walls, where they cover nothing.
      let (mark-x, mark-y) = corner-of(house, if is-left { 0 } else { plan.columns }, if is-top { 0 } else { plan.rows })
      joining-mark(x + if is-left { width }, y + mark-y - from-y, if is-top { "A" } else { "B" }, (if is-left { 1 } else { -1 }, 0))
      joining-mark(x + mark-x - from-x, y + if is-top { height }, if is-left { "C" } else { "D" }, (0, if is-top { 1 } else { -1 }))
    })
  }
}

// Rooms to draw, and to lay over the spaces of this house.
#let blank-rooms(house, count) = {
  let columns = calc.min(count, calc.floor((area.width - 4mm) / house.width))
  let rows = calc.floor((area.height - 23mm) / house.height)
  let blank = box(width: house.width, height: house.height, plate(house, none))
  for some in ((blank,) * count).chunks(columns * rows) {
    sheet(t("print.kitchen.blank"), {
      instruction(margin, t("print.kitchen.blank"), t("print.kitchen.blank_hint"))
      cut-outs(margin + 21mm, house.width, house.height, columns, some)
    })
  }
}
