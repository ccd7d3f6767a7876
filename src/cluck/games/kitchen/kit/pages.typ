// The Chicken in the Kitchen kit: its cover, the rules, the board, any tops to spin, the pieces and the reminders.
#import "/printing/layout/cover.typ": cover
#import "/printing/layout/pictures.typ": room-sprite, sprite
#import "/printing/layout/rules.typ": rules-pages
#import "/printing/layout/style.typ": *
#import "board.typ"
#import "dice.typ": dice-sheet, die
#import "house.typ": room-at
#import "own_pieces.typ": own-pieces
#import "pieces.typ": egg-count, piece-sheet, reminder-sheet

#let unusual-dice = data.dice.filter(sides => sides != 6)

#let what-is-inside() = {
  let inside = (
    (room-at(0).picture, t("print.kitchen.inside_board", spaces: data.board.len())),
    ("pawns/frog", t("print.kitchen.inside_pawns", pawns: data.pawns.len())),
    ("props/egg", t("print.kitchen.inside_eggs", eggs: egg-count)),
  )
  if data.secret_cards != () {
    inside.push(("props/chicken", t("print.kitchen.inside_secret_cards", count: data.secret_cards.len())))
  }
  if data.surprises != () {
    inside.push(("icons/star", t("print.kitchen.inside_surprises", count: data.surprises.len())))
  }
  if data.tokens != () {
    inside.push((data.tokens.first().picture, t("print.kitchen.inside_tokens", count: data.tokens.len())))
  }
  if unusual-dice != () {
    inside.push((die(unusual-dice.first(), 3em), t("print.kitchen.inside_dice", count: unusual-dice.len())))
  }
  if kit.blank > 0 { inside.push(("icons/edit", t("print.kitchen.inside_blank", count: kit.blank))) }
  inside.push(("props/mama", t("print.kitchen.inside_rules")))
  inside
}

#let how-to-make-it() = {
  let steps = (t("print.cover.scale"), t("print.cover.one_side"), t("print.cover.cut"))
  if kit.tiled { steps.push(t("print.kitchen.join")) }
  steps.push(data.bring)
  steps
}

// The rules show this game's own die, and a room's frame round an emoji or letters.
#let picture-in-rules(item, side) = {
  let drawing = item.picture.drawing
  if drawing.starts-with("die/") and item.name == "" and data.dice != (6,) {
    die(data.dice.first(), side)
  } else if drawing == "" {
    room-sprite(item.picture, side)
  } else {
    sprite(item.picture, side)
  }
}

#let pages() = {
  let house = if kit.tiled { board.large-house } else { board.small-house }
  cover(what-is-inside(), how-to-make-it())
  rules-pages(draw: picture-in-rules)
  if kit.tiled { board.four-sheets(house) } else { board.one-sheet(house) }
  if kit.blank > 0 { board.blank-rooms(house, kit.blank) }
  if unusual-dice != () { dice-sheet(unusual-dice) }
  piece-sheet()
  own-pieces()
  reminder-sheet()
}
