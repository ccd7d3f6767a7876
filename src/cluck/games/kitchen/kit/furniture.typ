// What stands round the rooms. Each takes the width and height on offer, and is left out if that is too little.
#import "/printing/layout/cards.typ": card
#import "/printing/layout/fitting.typ": *
#import "/printing/layout/pictures.typ": room-sprite

#let nest(width, height) = {
  let side = calc.min(width, height, 110mm) * 0.8
  box(width: side, height: side, radius: 50%, fill: wash(straw), stroke: 0.5mm + yolk, {
    align(center + horizon, art("props/hen_sitting", width: side * 0.75))
  })
}

// What each room does, in two columns.
#let room-key(width, height) = context if height > 38mm {
  let row(room) = {
    let words = text(weight: 800, isolated(room.name)) + linebreak() + room.text
    (room-sprite(room.picture, 2.8em), words)
  }
  let rows = data.rooms.values().map(row)
  let halves = rows.chunks(calc.ceil(rows.len() / 2)).map(half => captioned(gap: 0.8em, half))
  let body = grid(columns: (1fr, 1fr), column-gutter: 1em, ..halves)
  let inner-width = width - 11mm
  let inner-height = calc.min(height, 90mm) - 10mm
  if has-room(inner-width, inner-height, body) {
    let words = fitted(inner-width, inner-height, 12pt, body)
    box(inset: 2.5mm, radius: 3mm, fill: wash(cream), stroke: 0.4mm + dark, words)
  }
}

#let card-spot(name) = box(
  width: card.height,
  height: card.width,
  radius: 4mm,
  fill: wash(cream),
  stroke: (paint: dark, thickness: 0.5mm, dash: "dashed"),
  align(center + horizon, one-line(name, 16pt, card.height - 8mm)),
)

// For the deck and the discards, lying on their sides.
#let card-spots(width, height) = if width > 2 * card.height + 1mm and height > card.width + 6mm {
  stack(dir: ltr, spacing: 1mm, card-spot(t("print.kitchen.deck")), card-spot(t("print.kitchen.discards")))
}
