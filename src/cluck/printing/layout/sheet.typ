// What every sheet has: rulers and a caption in its side margins, and marks to cut along.
#import "fitting.typ": *
#import "style.typ": *

// Home printers cannot reach the outer quarter inch. The rulers and the caption lie in a band just inside that.
#let unreachable = 6.6mm
#let band = 3.2mm
// The part of a page that is left for its contents.
#let margin = 14mm
#let area = (width: paper.width - 2 * margin, height: paper.height - 2 * margin)

#let tick-length(tick, ticks-per-unit) = {
  if calc.rem(tick, ticks-per-unit) == 0 { return band }
  if calc.rem(tick * 2, ticks-per-unit) == 0 { return 1.4mm }
  0.9mm
}

#let ruler(unit, unit-name, count, ticks-per-unit) = box(width: unit * count, height: band, {
  let pen = 0.15mm + black
  place(line(length: unit * count, stroke: pen))
  for tick in range(count * ticks-per-unit + 1) {
    let length = tick-length(tick, ticks-per-unit)
    at(unit * tick / ticks-per-unit, 0mm, line(angle: 90deg, length: length, stroke: pen))
  }
  for mark in range(1, count + 1) {
    let words = if mark == count { str(mark) + " " + unit-name } else { str(mark) }
    let number = text(size: smallest-text, fill: black, words)
    place(bottom + right, dx: -unit * (count - mark) - 0.5mm, number)
  }
})

#let along-edge(x, body) = at(x, margin, rotate(-90deg, reflow: true, centred-in(area.height, band, body)))

#let edges(name) = {
  along-edge(unreachable, ruler(1cm, "cm", 10, 10) + h(16mm) + ruler(1in, "in", 4, 8))
  along-edge(paper.width - unreachable - band, context {
    let number = t("print.sheet.page", page: here().page(), pages: counter(page).final().first())
    let short-title = shortened(title, words => measure(text(size: 7pt, words)).width <= 55mm)
    let parts = (isolated(short-title), name, number, t("print.sheet.scale"), t("print.sheet.unofficial"))
    one-line(parts.join("  ·  "), 7pt, area.height, weight: 500)
  })
}

// One page. Whatever `body` places is measured from the paper's top left corner.
#let sheet(name, body) = page(edges(name) + body)

// The game's title and the page's name, with a gap below that makes up `height`.
#let title-bar(name, height) = {
  let bar = box(width: area.width, height: height - 4mm, stroke: (bottom: 0.6mm + yolk), {
    place(horizon, dy: -1mm, name-lines(title, 24pt, area.width - 60mm, 10mm, weight: 900, fill: barn))
    place(horizon + right, dy: -1mm, one-line(name, 14pt, 55mm))
  })
  at(margin, margin, bar)
}

// Marks outside a block of equal cells, in line with each cut.
#let cut-marks(x, y, width, height, columns: 1, rows: 1) = {
  let gap = 1mm
  let length = 3mm
  let pen = 0.2mm + black
  for column in range(columns + 1) {
    for start in (y - gap - length, y + height + gap) {
      at(x + width * column / columns, start, line(angle: 90deg, length: length, stroke: pen))
    }
  }
  for row in range(rows + 1) {
    for start in (x - gap - length, x + width + gap) {
      at(start, y + height * row / rows, line(length: length, stroke: pen))
    }
  }
}

// Pieces that touch, so that one cut serves two of them. Faint outlines guide those who use scissors.
#let cut-outs(y, width, height, columns, pieces) = {
  let x = (paper.width - columns * width) / 2
  let rows = calc.ceil(pieces.len() / columns)
  for (index, piece) in pieces.enumerate() {
    let cell = box(width: width, height: height, stroke: 0.1mm + faint, align(center + horizon, piece))
    at(x + width * calc.rem(index, columns), y + height * calc.quo(index, columns), cell)
  }
  cut-marks(x, y, columns * width, rows * height, columns: columns, rows: rows)
}

// A title and a hint. A block of pieces goes `below-instruction` further down.
#let instruction(y, title, hint) = at(margin + 3mm, y, fitted(area.width - 6mm, 15mm, 10pt, {
  headline(title, size: 1.4em)
  v(0.6em)
  hint
}))
#let below-instruction = 21mm
