// One game's playtest sheet: the questions that the page asks, with a row for each player.
#import "style.typ": *
#import "sheet.typ": *

#let (header, qr-side) = (17mm, 57mm)
#let pen = 0.2mm + dark

#let blank(label) = grid(
  columns: (auto, 1fr), column-gutter: 2mm, align: bottom,
  text(weight: 700, label), line(length: 100%, stroke: 0.2mm + faint),
)

#let facts(width) = block(width: width, height: qr-side, grid(
  columns: (1fr, 1fr), rows: (auto, 1fr, 1fr, 1fr, 1fr), column-gutter: 5mm, align: bottom,
  grid.cell(colspan: 2, text(size: 11pt, t("print.playtest.how"))),
  blank(t("print.playtest.date")), blank(t("print.playtest.minutes")),
  grid.cell(colspan: 2, blank(t("print.playtest.winner"))),
  grid.cell(colspan: 2, blank(t("print.playtest.unclear"))),
  grid.cell(colspan: 2, line(length: 100%, stroke: 0.2mm + faint)),
))

#let link-to-rules() = if data.playtest.qr == none {
  block(width: qr-side, height: qr-side, inset: 4mm, radius: 3mm, stroke: 0.2mm + faint, align(center + horizon, {
    t("print.playtest.no_qr")
  }))
} else {
  block(width: qr-side, align(center, {
    image(bytes(data.playtest.qr), format: "svg", width: qr-side, alt: t("print.playtest.scan"))
    block(one-line(t("print.playtest.scan"), 9pt, qr-side))
    block(above: 1.5mm, one-line(kit.workshop, 7pt, qr-side, weight: 500))
  }))
}

#let answers(height) = {
  let questions = data.playtest.questions.pairs()
  let (names, heads) = (34mm, (8mm, 9mm))
  let cell = (area.width - names) / questions.map(((_, replies)) => replies.len()).sum()
  let row = (height - heads.sum()) / data.playtest.players
  let ticks = calc.min(row / 2, 11mm)
  let small(key) = place(top + left, dx: 1.5mm, dy: 1.5mm, text(size: 7pt, fill: luma(90), t(key)))
  grid(
    columns: (names,) + (cell,) * 9, rows: heads + (ticks, row - ticks) * data.playtest.players,
    align: center + horizon,
    fill: (x, y) => if y < 2 { wash(straw) },
    stroke: (x, y) => (
      left: if x == 0 or calc.rem(x, 3) == 1 { pen },
      top: if calc.even(y) { pen } else if y > 1 { 0.1mm + faint },
    ),
    grid.cell(rowspan: 2, block(width: names - 4mm, text(size: 9pt, weight: 800, t("print.playtest.order")))),
    ..questions.map(((name, _)) => grid.cell(colspan: 3, one-line(t("playtest.question." + name), 11pt, 3 * cell - 3mm))),
    ..for (name, replies) in questions {
      replies.map(reply => block(width: cell - 1mm, text(size: 8pt, t("playtest." + name + "." + reply))))
    },
    ..for seat in range(1, data.playtest.players + 1) {(
      grid.cell(rowspan: 2, place(top + left, dx: 1.5mm, dy: 1.5mm, badge(str(seat)))),
      ..(square(size: 4.5mm, radius: 1mm, stroke: 0.3mm + dark),) * 9,
      grid.cell(colspan: 9, small("playtest.note")),
    )},
    grid.hline(stroke: pen), grid.vline(x: 10, stroke: pen),
  )
}

#let playtest-sheet() = sheet(t("print.playtest.title"), {
  title-bar(t("print.playtest.title"), header)
  let y = margin + header
  at(margin, y, facts(area.width - qr-side - 6mm))
  at(paper.width - margin - qr-side, y - 1mm, link-to-rules())
  y += qr-side + 10mm
  at(margin, y, answers(paper.height - margin - y))
})
