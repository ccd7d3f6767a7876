// The first page: what is in the kit, how to make it, and whose game it is.
#import "style.typ": *
#import "sheet.typ": *
#import "pictures.typ": sprite

#let credits = {
  text(weight: 700, t("rules.credit." + kit.game))
  " " + t("rules.unofficial")
  // Their licence asks for this.
  if data.own_texts.values().any(words => words.contains(regex("\\p{Extended_Pictographic}|\\p{Regional_Indicator}|\u{20e3}"))) {
    " " + t("print.cover.emoji")
  }
}

#let bullet(words) = grid(columns: (1em, 1fr), pad(top: 0.22em, circle(radius: 0.2em, fill: barn)), words)

// As many of the variant's differences as there is room for, and the game's picture in the room that is left.
#let front(width, height) = context {
  let all = data.differences.map(entry => if entry.name != "" { lead-in(entry.name) } + entry.text)
  let notice(count) = block(width: width, inset: 0.9em, radius: 3mm, fill: wash(straw), align(left, stack(
    spacing: 0.7em,
    headline(t("print.cover.different")),
    ..all.slice(0, count).map(bullet),
    ..if count < all.len() { (t("print.cover.more"),) },
  )))
  let count = range(all.len(), -1, step: -1).find(count => measure(notice(count)).height <= height - 30mm)
  let below = if all != () { v(4mm) + notice(count) }
  art("props/game_" + kit.game, height: height - measure(block(below)).height)
  below
}

// `inside` pairs a picture with its words. `steps` are the texts of the numbered instructions.
#let cover(inside, steps, extra: none) = sheet(t("print.cover.subtitle"), {
  at(margin, margin + 4mm, block(width: area.width, align(center, {
    block(height: 12mm, align(horizon, name-lines(title, 42pt, area.width - 10mm, 13mm, weight: 900, fill: barn)))
    v(4mm)
    let subtitle = if data.title == "" { t("print.cover.subtitle") } else { t("print.cover.variant", game: game-name) }
    block(one-line(subtitle, 16pt, area.width - 50mm))
    v(6.5mm)
    front(132mm, 88mm)
  })))
  let inside = inside + if kit.playtest { (("icons/star", t("print.playtest.inside")),) } else { () }
  let y = margin + 124mm
  at(margin + 4mm, y, fitted(area.width - 8mm, paper.height - margin - y, 12pt, {
    grid(
      columns: (2fr, 3fr), column-gutter: 8mm, row-gutter: 1em, align: top,
      headline(t("print.cover.inside")), headline(t("print.cover.make")),
      captioned(inside.map(((picture, words)) => (if type(picture) == content { picture } else { sprite(picture, 3em) }, words))),
      captioned(gap: 1.2em, steps.enumerate(start: 1).map(((number, words)) => (badge(str(number)), words))),
    )
    v(1.6em)
    block(width: 100%, inset: 1em, radius: 3mm, fill: wash(cream), stroke: 0.3mm + dark, {
      captioned(((sprite("props/logo", 3.4em), text(size: 0.9em, credits)),))
    })
  }))
  extra
})
