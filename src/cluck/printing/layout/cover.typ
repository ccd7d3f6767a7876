// The first page: what is in the kit, how to make it, and whose game it is.
#import "style.typ": *
#import "sheet.typ": *

#let credits = {
  text(weight: 700, t("rules.credit." + kit.game))
  " " + t("rules.unofficial")
}

// `inside` pairs a picture with its words. `steps` are the texts of the numbered instructions.
#let cover(inside, steps, extra: none) = sheet(t("print.cover.subtitle"), {
  at(margin, margin + 4mm, block(width: area.width, align(center, {
    one-line(t("game." + kit.game), 42pt, area.width - 10mm, weight: 900, fill: barn)
    v(5mm)
    block(one-line(t("print.cover.subtitle"), 16pt, area.width - 50mm))
    v(7mm)
    art("props/game_" + kit.game, width: 132mm)
  })))
  let y = margin + 124mm
  at(margin + 4mm, y, fitted(area.width - 8mm, paper.height - margin - y, 12pt, {
    grid(
      columns: (2fr, 3fr), column-gutter: 8mm, row-gutter: 1em, align: top,
      headline(t("print.cover.inside")), headline(t("print.cover.make")),
      captioned(inside.map(((picture, words)) => (sprite(picture, 3em), words))),
      captioned(gap: 1.2em, steps.enumerate(start: 1).map(((number, words)) => (badge(str(number)), words))),
    )
    v(1.6em)
    block(width: 100%, inset: 1em, radius: 3mm, fill: wash(cream), stroke: 0.3mm + dark, {
      captioned(((sprite("props/logo", 3.4em), text(size: 0.9em, credits)),))
    })
  }))
  extra
})
