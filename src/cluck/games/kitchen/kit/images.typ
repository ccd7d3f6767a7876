// The Kitchen's pieces as images: the board, each kind of card, the pawns and the tokens.
#import "/printing/layout/cards.typ": face
#import "/printing/layout/images.typ": *
#import "board.typ": small-house, whole-board
#import "house.typ": lawn-colour, outer-size, sky-colour
#import "own_pieces.typ": secret-card, surprise-card, token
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

#let secret-images() = {
  for secret in data.whole_deck.dedup(key: secret => secret.id) {
    let side = t(if secret.chicken { "kitchen.card.chicken" } else { "kitchen.card.not_chicken" })
    card-image(
      secret.id,
      if secret.name == "" { side } else { secret.name },
      secret-card(secret),
      copies: data.whole_deck.filter(other => other.id == secret.id).len(),
      pile: t("print.kitchen.deck"),
    )
  }
  back-image(art("props/secret_back", ..face), wash(rgb("#2c68b4")))
}

#let surprise-images() = if data.surprises != () {
  let pile = t("rules.title.surprises")
  for (id, surprise) in data.each_surprise {
    let copies = data.surprise_deck.filter(other => other == id).len()
    card-image("surprise-" + id, surprise.name, surprise-card(surprise), copies: copies, pile: pile, back: "back-surprise")
  }
  back-image(art("props/mama", width: 40mm), wash(yolk), name: "back-surprise")
}

#let images() = {
  board-image()
  secret-images()
  surprise-images()
  let title = t("print.reminder.title")
  card-image("your-turn", title, reminder("frog"), copies: 6, pile: title, back: "card-your-turn")
  for pawn in data.pawns { pawn-image(pawn) }
  token-image("egg", t("print.kitchen.eggs"), art("props/egg", width: 17mm))
  for (id, thing) in data.each_token { token-image("own-" + id, thing.name, token(thing)) }
}
