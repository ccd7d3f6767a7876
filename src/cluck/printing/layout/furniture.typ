// What stands round the rooms. Each is a function of the width and height on offer, and stays away if that is too little.
#import "style.typ": *
#import "cards.typ": card
#import "pictures.typ": room-sprite

#let nest(width, height) = {
  let side = calc.min(width, height, 110mm) * 0.8
  box(width: side, height: side, radius: 50%, fill: wash(straw), stroke: 0.5mm + yolk, {
    align(center + horizon, art("props/hen_sitting", width: side * 0.75))
  })
}

// What each room does, in two columns.
#let key(width, height) = context if height > 38mm {
  let rooms = data.rooms.values().map(room => (room-sprite(room.picture, 2.8em), text(weight: 800, isolated(room.name)) + linebreak() + room.text))
  let halves = rooms.chunks(calc.ceil(rooms.len() / 2)).map(half => captioned(gap: 0.8em, half))
  let (size, body) = ((width - 11mm, calc.min(height, 90mm) - 10mm), grid(columns: (1fr, 1fr), column-gutter: 1em, ..halves))
  if has-room(..size, body) {
    box(inset: 2.5mm, radius: 3mm, fill: wash(cream), stroke: 0.4mm + dark, fitted(..size, 12pt, body))
  }
}

// For the deck and the discards, lying on their sides.
#let card-spots(width, height) = if width > 2 * card.height + 1mm and height > card.width + 6mm {
  stack(dir: ltr, spacing: 1mm, ..("deck", "discards").map(pile => box(
    width: card.height, height: card.width, radius: 4mm, fill: wash(cream), stroke: (paint: dark, thickness: 0.5mm, dash: "dashed"),
    align(center + horizon, one-line(t("print.kitchen." + pile), 16pt, card.height - 8mm)),
  )))
}
