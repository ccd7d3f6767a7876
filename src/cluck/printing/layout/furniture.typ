// What stands in the part of the house that the loop of rooms leaves free.
// Each is a function of the width and height on offer, and stays away if that is too little.
#import "style.typ": *
#import "cards.typ": card

#let nest(width, height) = {
  let side = calc.min(width, height, 110mm) * 0.8
  box(width: side, height: side, radius: 50%, fill: wash(straw), stroke: 0.5mm + yolk, {
    align(center + horizon, art("props/hen_sitting", width: side * 0.75))
  })
}

#let has-room-for-key(width, height) = width > 85mm and height > 85mm

#let key(width, height) = if has-room-for-key(width, height) {
  let rooms = data.rules.find(part => part.title == "rules.title.rooms").items
  fitted(width - 16mm, height - 12mm, 13pt, captioned(gap: 1em, rooms.map(entry => (
    sprite(entry.art, 2.8em), text(weight: 800, t(entry.name)) + linebreak() + t(entry.text),
  ))))
}

#let card-spot(words) = (width, height) => if width > card.width + 10mm and height > card.height + 10mm {
  box(..card, radius: 4mm, stroke: (paint: dark, thickness: 0.5mm, dash: "dashed"), align(center + horizon, {
    one-line(words, 16pt, card.width - 8mm)
  }))
}

#let nest-and-key(width, height) = if has-room-for-key(width, height * 0.75 - 3mm) {
  stack(v(6mm), nest(width, height * 0.3), key(width, height * 0.75 - 3mm))
} else {
  nest(width, height)
}
