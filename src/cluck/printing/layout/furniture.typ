// What stands round the rooms. Each is a function of the width and height on offer, and stays away if that is too little.
#import "style.typ": *
#import "cards.typ": card

#let nest(width, height) = {
  let side = calc.min(width, height, 110mm) * 0.8
  box(width: side, height: side, radius: 50%, fill: wash(straw), stroke: 0.5mm + yolk, {
    align(center + horizon, art("props/hen_sitting", width: side * 0.75))
  })
}

// What each room does, in two columns.
#let key(width, height) = if height > 38mm {
  let rooms = data.rules.find(part => part.title == "rules.title.rooms").items.map(entry => (
    sprite(entry.art, 2.8em), text(weight: 800, t(entry.name)) + linebreak() + t(entry.text),
  ))
  let halves = rooms.chunks(calc.ceil(rooms.len() / 2)).map(half => captioned(gap: 0.8em, half))
  box(inset: 2.5mm, radius: 3mm, fill: wash(cream), stroke: 0.4mm + dark, {
    fitted(width - 11mm, calc.min(height, 90mm) - 10mm, 12pt, grid(columns: (1fr, 1fr), column-gutter: 1em, ..halves))
  })
}

// For the deck and the discards, lying on their sides.
#let card-spots(width, height) = if width > 2 * card.height + 1mm and height > card.width + 6mm {
  stack(dir: ltr, spacing: 1mm, ..("deck", "discards").map(pile => box(
    width: card.height, height: card.width, radius: 4mm, fill: wash(cream), stroke: (paint: dark, thickness: 0.5mm, dash: "dashed"),
    align(center + horizon, one-line(t("print.kitchen." + pile), 16pt, card.height - 8mm)),
  )))
}
