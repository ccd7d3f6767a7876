// What a variant adds to the box: secret cards, the open deck and tokens.
#import "/printing/layout/cards.typ": face, fronts, per-sheet
#import "/printing/layout/fitting.typ": fitted, name-lines, one-line
#import "/printing/layout/pictures.typ": sprite
#import "/printing/layout/sheet.typ": *

#let framed(fill, body) = box(..face, radius: 4mm, fill: fill, stroke: 0.5mm + dark, body)
#let across(y, body) = place(top + center, dy: y, body)
#let name-across(y, name) = across(y, name-lines(name, 13pt, face.width - 8mm, 11mm))

// A card that the variant adds has no suit, and its own picture.
#let secret-card(card) = framed(white, {
  let colour = if card.chicken { "props/chicken" } else { "props/not_chicken" }
  let corner = if card.suit == "" {
    sprite(colour, 10mm)
  } else {
    let rank = text(size: 18pt, weight: 900, fill: if card.suit in ("h", "d") { barn } else { dark }, card.rank)
    stack(dir: ltr, box(height: 7mm, align(horizon, rank)), art("props/suit_" + card.suit, width: 7mm))
  }
  at(3mm, 3mm, corner)
  place(bottom + right, dx: -3mm, dy: -3mm, rotate(180deg, corner))
  across(15mm, sprite(if card.suit == "" { card.picture } else { colour }, 42mm))
  if card.name != "" { name-across(59mm, card.name) }
})

#let surprise-card(card) = framed(wash(cream), {
  let words(body) = align(center, body)
  across(4mm, sprite(card.picture, 30mm))
  name-across(36mm, card.name)
  at(3mm, 48mm, fitted(face.width - 6mm, face.height - 51mm, 11pt, words(card.text), words(t("print.kitchen.see_rules"))))
})

#let card-sheets(title, cards) = for on-sheet in cards.chunks(per-sheet) { fronts(title, on-sheet) }

#let token-side = 20mm
#let token-columns = 8
#let token-rows = 10

#let token(thing) = box(width: 18.5mm, height: 18.5mm, radius: 2mm, fill: wash(cream), {
  across(1mm, sprite(thing.picture, 12mm))
  place(bottom + center, dy: -1.2mm, one-line(thing.name, 8pt, 17mm))
})

#let own-pieces() = {
  card-sheets(t("print.kitchen.secret_cards"), data.secret_cards.map(secret-card))
  card-sheets(t("rules.title.surprises"), data.surprises.map(surprise-card))
  for on-sheet in data.tokens.chunks(token-columns * token-rows) {
    sheet(t("rules.title.tokens"), {
      instruction(margin, t("rules.title.tokens"), t("print.kitchen.tokens_hint"))
      cut-outs(margin + below-instruction, token-side, token-side, token-columns, on-sheet.map(token))
    })
  }
}
