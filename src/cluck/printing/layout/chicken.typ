// The Chicken Chicken kit.
#import "style.typ": *
#import "sheet.typ": *
#import "cards.typ": backs, card, face, fronts, per-sheet, text-card
#import "cover.typ": cover
#import "duplex.typ"
#import "rules.typ": rules-page

#let star(side) = {
  let points = range(10).map(index => {
    let (angle, radius) = (index * 36deg, if calc.even(index) { 0.5 } else { 0.23 })
    (side * (0.5 + radius * calc.sin(angle)), side * (0.53 - radius * calc.cos(angle)))
  })
  box(width: side, height: side, polygon(fill: yolk, stroke: (paint: dark, thickness: 0.45mm, join: "round"), ..points))
}

#let playing-card(entry) = box(..face, {
  let name = "cards/" + entry.card
  at(0mm, 0mm, backdrop(name, face.width, face.height))
  at(0mm, 0mm, art(name + "#figure", ..face))
  place(bottom + center, dy: -3mm, box(
    height: 7.5mm, inset: (x: 4mm), radius: 50%, fill: wash(cream), stroke: 0.5mm + dark,
    align(horizon, one-line(t("card." + entry.card), 13pt, face.width - 16mm)),
  ))
  if entry.comes_with != none {
    at(3mm, 3mm, box(inset: 1.2mm, radius: 5.2mm, fill: white, stroke: 0.5mm + dark, stack(
      dir: ltr, star(8mm), if entry.comes_with != entry.card { sprite("cards/" + entry.comes_with, 8mm) },
    )))
  }
})

#let reminders(cards, side) = captioned(gap: 0.3em, cards.map(name => (
  sprite("cards/" + name, side), t("print.reference." + name),
)))

#let basics = text-card("props/hand", t("print.reference.title"), {
  reminders(("egg", "hen", "fox"), 3.4em)
  v(1.3em)
  block(text(size: 1.2em, weight: 800, t("print.reference.slap")))
  for key in ("print.reference.unchallenged", "print.reference.right", "print.reference.wrong") {
    v(1em)
    block(t(key))
  }
})

#let extras = text-card("props/logo", t("rules.title.bonus"), reminders(data.bonus_cards, 2.8em))

#let card-sheets() = {
  let back = art("cards/back", ..card)
  let cards = data.box.map(entry => (front: playing-card(entry), back: back))
  // Reference cards fill the last sheet. Their backs are reference cards too, so none strays into the deck.
  let references = ((front: basics, back: extras), (front: extras, back: basics))
  for index in range(calc.rem-euclid(-cards.len(), per-sheet)) { cards.push(references.at(calc.rem(index, 2))) }
  for some in cards.chunks(per-sheet) {
    fronts(t("print.chicken.cards"), some.map(both => both.front))
    if kit.backs { backs(t("print.chicken.backs"), some.map(both => both.back), wash(barn)) }
  }
}

// Each egg, and under it the nest on which it is put together.
#let egg-sheet() = sheet(t("print.chicken.eggs"), {
  let (width, height) = (44mm, 57mm)
  let egg(pawn) = art("eggs/" + pawn, width: width - 1mm)
  let nest(pawn) = box(width: width, height: height, {
    place(center + horizon, art("eggs/" + pawn + "#slot", width: width - 1mm))
    place(center + horizon, art("pawns/" + pawn, width: 17mm))
    place(center + horizon, dy: 14mm, one-line(t("pawn." + pawn), 10pt, 26mm))
  })
  instruction(margin, t("print.chicken.eggs"), t("print.chicken.eggs_hint"))
  cut-outs(margin + 21mm, width, height, 4, data.pawns.chunks(4).map(row => row.map(egg) + row.map(nest)).flatten())
})

#let pages() = {
  let bonus = data.box.filter(entry => entry.comes_with != none).len()
  cover(
    (
      ("cards/hen", t("print.chicken.inside_cards", cards: data.box.len() - bonus)),
      ("cards/dog", t("print.chicken.inside_bonus", cards: bonus)),
      ("eggs/pig", t("print.chicken.inside_eggs", eggs: data.pawns.len())),
      ("props/hand", t("print.chicken.inside_rules")),
    ),
    (
      t("print.cover.scale"),
      t(if kit.backs { "print.cover.two_sides" } else { "print.cover.one_side" }),
      t("print.cover.cut"),
      t("print.chicken.sort"),
    ),
    extra: if kit.backs { duplex.cross },
  )
  // With backs, the pages before the cards come in pairs, so that every front starts a new sheet.
  if kit.backs { duplex.scale-page() }
  rules-page()
  if kit.backs { duplex.blank-page() }
  card-sheets()
  egg-sheet()
}
