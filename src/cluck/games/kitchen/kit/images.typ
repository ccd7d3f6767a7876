// The Kitchen's pieces as images: the board, the secret cards, a reminder card, the pawns and an egg.
#import "/printing/layout/cards.typ": card, face
#import "/printing/layout/images.typ": *
#import "board.typ": small-house, whole-board
#import "house.typ": lawn-colour, outer-size, sky-colour
#import "pieces.typ": reminder

#let board-image() = {
  let size = outer-size(small-house)
  let horizon-y = bleed + size.height - small-house.lawn
  let ground = {
    at(0mm, 0mm, rect(width: 100%, height: 100%, fill: sky-colour))
    at(0mm, horizon-y, rect(width: 100%, height: small-house.lawn + bleed, fill: lawn-colour))
  }
  piece-image(
    size,
    whole-board(small-house),
    ground: ground,
    kind: "board",
    name: "board",
    label: title,
    dice: data.dice,
  )
}

// A playing card, with a picture of what it makes its holder.
#let standard-card(secret) = box(..face, radius: 4mm, fill: wash(cream), stroke: 0.5mm + dark, {
  let rank = text(size: 22pt, weight: 900, fill: if secret.suit in ("h", "d") { barn } else { dark }, secret.rank)
  let suit = art("props/suit_" + secret.suit, width: 8mm)
  let corner = box(width: 11mm, align(center, stack(spacing: 1.5mm, rank, suit)))
  place(top + left, dx: 2mm, dy: 4mm, corner)
  place(bottom + right, dx: -2mm, dy: -4mm, rotate(180deg, corner))
  place(center + horizon, art(if secret.chicken { "props/chicken" } else { "props/not_chicken" }, width: 40mm))
})

#let images() = {
  board-image()
  for secret in data.standard_cards {
    let label = t(if secret.chicken { "kitchen.card.chicken" } else { "kitchen.card.not_chicken" })
    card-image(secret.rank + secret.suit, label, standard-card(secret), pile: t("print.kitchen.deck"))
  }
  back-image(art("props/secret_back", ..face), wash(rgb("#2c68b4")))
  let title = t("print.reminder.title")
  card-image("your-turn", title, reminder("frog"), copies: 6, pile: title, back: "card-your-turn")
  for pawn in data.pawns { pawn-image(pawn) }
  token-image("egg", t("print.kitchen.eggs"), art("props/egg", width: 17mm))
}
