// One game's playtest sheet: the questions that the page asks, with a row for each player.
#import "sheet.typ": *

#let header-height = 17mm
#let qr-side = 57mm
#let pen = 0.2mm + dark
#let writing-line = line(length: 100%, stroke: 0.2mm + faint)

#let to-fill-in(key) = grid(
  columns: (auto, 1fr),
  column-gutter: 2mm,
  align: bottom,
  text(weight: 700, t(key)),
  writing-line,
)

#let facts(width) = block(width: width, height: qr-side, grid(
  columns: (1fr, 1fr),
  rows: (auto, 1fr, 1fr, 1fr, 1fr),
  column-gutter: 5mm,
  align: bottom,
  grid.cell(colspan: 2, text(size: 11pt, t("print.playtest.how"))),
  to-fill-in("print.playtest.date"),
  to-fill-in("print.playtest.minutes"),
  grid.cell(colspan: 2, to-fill-in("print.playtest.winner")),
  grid.cell(colspan: 2, to-fill-in("print.playtest.unclear")),
  grid.cell(colspan: 2, writing-line),
))

#let link-to-rules() = if data.playtest.qr == none {
  let apology = align(center + horizon, t("print.playtest.no_qr"))
  block(width: qr-side, height: qr-side, inset: 4mm, radius: 3mm, stroke: 0.2mm + faint, apology)
} else {
  block(width: qr-side, align(center, {
    image(bytes(data.playtest.qr), format: "svg", width: qr-side, alt: t("print.playtest.scan"))
    block(one-line(t("print.playtest.scan"), 9pt, qr-side))
    block(above: 1.5mm, one-line(kit.workshop, 7pt, qr-side, weight: 500))
  }))
}

#let replies-per-question = 3
#let in-corner(body) = place(top + left, dx: 1.5mm, dy: 1.5mm, body)

// Two rows: the questions, and under each its replies.
#let heading-cells(questions, name-width, reply-width) = {
  let order = block(width: name-width - 4mm, text(size: 9pt, weight: 800, t("print.playtest.order")))
  let cells = (grid.cell(rowspan: 2, order),)
  for question in questions.keys() {
    let words = one-line(t("playtest.question." + question), 11pt, replies-per-question * reply-width - 3mm)
    cells.push(grid.cell(colspan: replies-per-question, words))
  }
  for (question, replies) in questions {
    for reply in replies {
      cells.push(block(width: reply-width - 1mm, text(size: 8pt, t("playtest." + question + "." + reply))))
    }
  }
  cells
}

// Two rows: a box to tick for each reply, and a line for a note.
#let player-cells(seat, replies) = {
  let tick-box = square(size: 4.5mm, radius: 1mm, stroke: 0.3mm + dark)
  let note = text(size: 7pt, fill: luma(90), t("playtest.note"))
  (
    grid.cell(rowspan: 2, in-corner(badge(str(seat)))),
    ..(tick-box,) * replies,
    grid.cell(colspan: replies, in-corner(note)),
  )
}

#let answers(height) = {
  let (questions, players) = data.playtest
  let replies = questions.len() * replies-per-question
  let name-width = 34mm
  let reply-width = (area.width - name-width) / replies
  let heading-heights = (8mm, 9mm)
  let player-height = (height - heading-heights.sum()) / players
  let ticks-height = calc.min(player-height / 2, 11mm)
  let lines(column, row) = (
    left: if column == 0 or calc.rem(column, replies-per-question) == 1 { pen },
    top: if calc.even(row) { pen } else if row > 1 { 0.1mm + faint },
  )
  grid(
    columns: (name-width,) + (reply-width,) * replies,
    rows: heading-heights + (ticks-height, player-height - ticks-height) * players,
    align: center + horizon,
    fill: (column, row) => if row < heading-heights.len() { wash(straw) },
    stroke: lines,
    ..heading-cells(questions, name-width, reply-width),
    ..for seat in range(1, players + 1) { player-cells(seat, replies) },
    grid.hline(stroke: pen),
    grid.vline(x: replies + 1, stroke: pen),
  )
}

#let playtest-sheet() = sheet(t("print.playtest.title"), {
  let facts-top = margin + header-height
  let answers-top = facts-top + qr-side + 10mm
  title-bar(t("print.playtest.title"), header-height)
  if data.playtest.has_address {
    at(margin, facts-top, facts(area.width - qr-side - 6mm))
    at(paper.width - margin - qr-side, facts-top - 1mm, link-to-rules())
  } else {
    at(margin, facts-top, facts(area.width))
  }
  at(margin, answers-top, answers(paper.height - margin - answers-top))
})
