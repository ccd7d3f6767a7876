// The first page: what is in the kit, how to make it, and whose game it is.
#import "pictures.typ": sprite
#import "sheet.typ": *

#let emoji = regex("\\p{Extended_Pictographic}|\\p{Regional_Indicator}|\u{20e3}")

#let credits = {
  text(weight: 700, t("rules.credit." + kit.game))
  " " + t("rules.unofficial")
  // The licence of the emoji font asks for a credit.
  if data.own_texts.values().any(words => words.contains(emoji)) {
    " " + t("print.cover.emoji")
  }
}

// The first `count` of the variant's differences from the printed game.
#let differences(count, width) = {
  let lines = data.differences.slice(0, count).map(item-text).map(bullet)
  if count < data.differences.len() { lines.push(t("print.cover.more")) }
  let body = stack(spacing: 0.7em, headline(t("print.cover.different")), ..lines)
  block(width: width, inset: 0.9em, radius: 3mm, fill: wash(straw), align(left, body))
}

// As many of the differences as there is room for, and the game's picture in the room that is left.
#let picture-and-differences(width, height) = context {
  let fits(count) = measure(differences(count, width)).height <= height - 30mm
  let count = range(data.differences.len(), -1, step: -1).find(fits)
  let below = if data.differences != () { v(4mm) + differences(count, width) }
  art("props/game_" + kit.game, height: height - measure(block(below)).height)
  below
}

#let upper-half() = block(width: area.width, align(center, {
  let heading = name-lines(title, 42pt, area.width - 10mm, 13mm, weight: 900, fill: barn)
  let subtitle = if data.title == "" { t("print.cover.subtitle") } else { t("print.cover.variant", game: game-name) }
  block(height: 12mm, align(horizon, heading))
  v(4mm)
  block(one-line(subtitle, 16pt, area.width - 50mm))
  v(6.5mm)
  if data.credit == "" {
    picture-and-differences(132mm, 88mm)
  } else {
    block(height: 9mm, name-lines(data.credit, 13pt, area.width - 30mm, 8mm, weight: 700))
    picture-and-differences(132mm, 79mm)
  }
}))

#let lower-half(inside, steps) = {
  let inside-row((picture, words)) = {
    let drawn = if type(picture) == content { picture } else { sprite(picture, 3em) }
    (drawn, words)
  }
  let step-row((number, words)) = (badge(str(number)), words)
  grid(
    columns: (2fr, 3fr),
    column-gutter: 8mm,
    row-gutter: 1em,
    align: top,
    headline(t("print.cover.inside")),
    headline(t("print.cover.make")),
    captioned(inside.map(inside-row)),
    captioned(gap: 1.2em, steps.enumerate(start: 1).map(step-row)),
  )
  v(1.6em)
  block(width: 100%, inset: 1em, radius: 3mm, fill: wash(cream), stroke: 0.3mm + dark, {
    caption(sprite("props/logo", 3.4em), text(size: 0.9em, credits))
  })
}

// `inside` pairs a picture with its words. `steps` are the texts of the numbered instructions.
#let cover(inside, steps, extra: none) = sheet(t("print.cover.subtitle"), {
  let inside = inside
  if kit.playtest { inside.push(("icons/star", t("print.playtest.inside"))) }
  let y = margin + 124mm
  at(margin, margin + 4mm, upper-half())
  at(margin + 4mm, y, fitted(area.width - 8mm, paper.height - margin - y, 12pt, lower-half(inside, steps)))
  extra
})
