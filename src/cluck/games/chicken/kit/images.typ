// Chicken Chicken's pieces as images: each kind of card once, the back, and the reference cards.
#import "/printing/layout/cards.typ": card
#import "/printing/layout/images.typ": *
#import "cards.typ": blank-card, first-reference-card, further-reference-cards, playing-card

#let deck-images() = for entry in data.box.dedup() {
  let is-starred = entry.comes_with != none
  // A card that comes with another has that one's picture too, so it is an image of its own.
  let id = if is-starred and entry.comes_with != entry.card { entry.card + "-starred" } else { entry.card }
  card-image(
    id,
    data.cards.at(entry.card).name,
    playing-card(entry),
    copies: data.box.filter(other => other == entry).len(),
    pile: t(if is-starred { "print.reference.bonus" } else { "print.chicken.cards" }),
  )
}

// Each is its own back, so that none strays into the deck.
#let reference-images() = context {
  let title = t("print.reference.title")
  for (number, body) in (first-reference-card, ..further-reference-cards()).enumerate(start: 1) {
    let id = "reference-" + str(number)
    card-image(id, title, body, pile: title, back: "card-" + id)
  }
}

#let images() = {
  deck-images()
  if kit.blank > 0 { card-image("to-draw", "", blank-card, copies: kit.blank) }
  back-image(art("cards/back", ..card), wash(barn))
  reference-images()
  token-image("piece", t("print.chicken.piece"), art("eggs/owl", height: 18mm))
}
