// The house on one sheet, or twice the size on four.
#import "style.typ": *
#import "sheet.typ": *
#import "furniture.typ": card-spot, key, nest, nest-and-key
#import "house.typ": corner-of, drawing, outer-size, plan, sky-height

// Put a piece of furniture in whatever is spare between these columns and rows.
#let furnish(house, piece, columns: (0, plan.columns), rows: (0, plan.rows)) = {
  let spare((from, to), count) = (calc.max(from, 1), calc.min(to, 1 + count))
  let ((west, east), (north, south)) = (spare(columns, plan.spare.at(0)), spare(rows, plan.spare.at(1)))
  if west < east and north < south {
    let (width, height) = ((east - west) * house.width, (south - north) * house.height)
    at(..corner-of(house, west, north), box(width: width, height: height, align(center + horizon, piece(width, height))))
  }
}

#let one-sheet() = sheet(t("print.kitchen.board"), {
  let (garden, lawn, sky) = (3mm, 8mm, sky-height(area.width))
  let house = (
    width: (area.width - 2 * garden) / plan.columns,
    height: (area.height - sky - lawn) / plan.rows,
    garden: garden, sky: sky, lawn: lawn, zoom: 1,
  )
  at(margin, margin, box(..area, {
    at(0mm, 0mm, drawing(house, plan.cells, title-width: area.width))
    furnish(house, nest-and-key)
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
#let four-sheets() = {
  let most = (width: area.width - 4mm, height: area.height - 4mm)
  let (garden, lawn) = (6mm, 14mm)
  let left-columns = calc.ceil(plan.columns / 2)
  let width = (most.width - garden) / left-columns
  let sky = sky-height(plan.columns * width + 2 * garden)
  let height-with(top-rows) = calc.min((most.height - sky) / top-rows, (most.height - lawn) / (plan.rows - top-rows))
  let top-rows = range(1, plan.rows).sorted(key: height-with).last()
  let house = (width: width, height: height-with(top-rows), garden: garden, sky: sky, lawn: lawn, zoom: 1.6)
  let (whole, seam) = (outer-size(house), corner-of(house, left-columns, top-rows))

  let tiles = (
    (t("print.tile.top_left"), nest),
    (t("print.tile.top_right"), card-spot(t("print.kitchen.deck"))),
    (t("print.tile.bottom_left"), key),
    (t("print.tile.bottom_right"), card-spot(t("print.kitchen.discards"))),
  )
  for (index, (name, piece)) in tiles.enumerate() {
    let (is-left, is-top) = (calc.even(index), index < 2)
    let (from-x, width) = if is-left { (0mm, seam.at(0)) } else { (seam.at(0), whole.width - seam.at(0)) }
    let (from-y, height) = if is-top { (0mm, seam.at(1)) } else { (seam.at(1), whole.height - seam.at(1)) }
    let (x, y) = ((paper.width - width) / 2, (paper.height - height) / 2)
    let cells = plan.cells.filter(cell => (cell.column < left-columns, cell.row < top-rows) == (is-left, is-top))
    sheet(t("print.kitchen.board") + ", " + name, {
      let part = box(..whole, {
        at(0mm, 0mm, drawing(house, cells, title-width: if index == 0 { width }))
        furnish(
          house, piece,
          columns: if is-left { (0, left-columns) } else { (left-columns, plan.columns) },
          rows: if is-top { (0, top-rows) } else { (top-rows, plan.rows) },
        )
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
