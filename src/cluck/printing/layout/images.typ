// The pieces as images, for a print shop or for Tabletop Simulator. Each is a page of its own size, and tells
// what it shows as a `Piece` of order.py.
#import "cards.typ": card
#import "style.typ": *

#let for-tabletop = kit.purpose == "tabletop"
// What a shop cuts off, all round.
#let bleed = if for-tabletop { 0mm } else { 3mm }

// `ground` is what runs into the bleed. It lies under the piece, from the page's corner.
#let piece-image(size, body, ground: none, ..piece) = {
  page(width: size.width + 2 * bleed, height: size.height + 2 * bleed, fill: white, {
    [#metadata(piece.named()) <piece>]
    ground
    at(bleed, bleed, centred-in(size.width, size.height, body))
  })
}

#let card-image(id, label, body, copies: 1, pile: "", back: "back") = piece-image(
  card,
  body,
  kind: "card",
  name: "card-" + id,
  label: label,
  copies: copies,
  pile: pile,
  back: back,
)

// The other side of cards, in a `colour` that runs into the bleed.
#let back-image(body, colour, name: "back") = piece-image(
  card,
  body,
  ground: at(0mm, 0mm, rect(width: 100%, height: 100%, fill: colour)),
  kind: "back",
  name: name,
  label: "",
)

// Pawns and tokens are only for Tabletop Simulator. On paper, they are cut from the kit's own sheets.
#let pawn-image(pawn) = if for-tabletop {
  let size = (width: 22mm, height: 30mm)
  piece-image(size, art("pawns/" + pawn, width: 21mm), kind: "pawn", name: "pawn-" + pawn, label: t("pawn." + pawn))
}

#let token-image(id, label, body) = if for-tabletop {
  let size = (width: 20mm, height: 20mm)
  let ground = at(0mm, 0mm, rect(..size, fill: wash(straw)))
  piece-image(size, body, ground: ground, kind: "token", name: "token-" + id, label: label)
}
