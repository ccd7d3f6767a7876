// Sheets of poker-size cards.
//
// Nine upright cards are 264 mm tall, which leaves under 8 mm above and below them on US Letter: no room
// for cut marks, a bleed or an offset. Eight on their sides fit both papers with all three.
#import "pictures.typ": sprite
#import "sheet.typ": *

#let card = (width: 63mm, height: 88mm)
// The picture on a card. The white border around it forgives a wobbly cut.
#let face = (width: card.width - 5mm, height: card.height - 5mm)
#let columns = 2
#let rows = 4
#let per-sheet = columns * rows
// The block is in the middle of the paper, so it is in the same place seen from either side.
#let block-size = (width: columns * card.height, height: rows * card.width)
#let corner = (x: (paper.width - block-size.width) / 2, y: (paper.height - block-size.height) / 2)
#let offset = (x: kit.offset_mm.at(0) * 1mm, y: kit.offset_mm.at(1) * 1mm)
#let bleed = 2mm

#let turned(angle, body) = rotate(angle, reflow: true, centred-in(card.width, card.height, body))

#let fronts(name, cards) = sheet(name, {
  let on-their-sides = cards.map(body => turned(-90deg, body))
  cut-outs(corner.y, card.height, card.width, columns, on-their-sides)
})

// The other side of `fronts`. Turning the sheet over swaps left and right, and so also the way that the
// cards lie. Backs have no outline or cut marks, which would only show up a printer's drift.
#let backs(name, cards, colour) = sheet(name, {
  let x = corner.x + offset.x
  let y = corner.y + offset.y
  let ground = rect(width: block-size.width + 2 * bleed, height: block-size.height + 2 * bleed, fill: colour)
  at(x - bleed, y - bleed, ground)
  for (index, body) in cards.enumerate() {
    let column = columns - 1 - calc.rem(index, columns)
    let row = calc.quo(index, columns)
    at(x + card.height * column, y + card.width * row, turned(90deg, body))
  }
})

#let text-area = (width: face.width - 5mm, height: face.height - 14.5mm)
#let card-text(body) = {
  set align(left)
  set par(leading: 0.38em)
  body
}

// A card of words, under a title with a picture. It has the first of `bodies` that fits.
#let text-card(picture, title, ..bodies) = box(..face, radius: 4mm, fill: wash(cream), stroke: 0.5mm + dark, {
  let heading = one-line(title, 13pt, face.width - 16mm, fill: barn)
  at(2.5mm, 2mm, sprite(picture, 9mm))
  at(13mm, 2mm, box(height: 9mm, align(horizon, heading)))
  at(2.5mm, 12mm, fitted(text-area.width, text-area.height, 9pt, ..bodies.pos().map(card-text)))
})
