// The Chicken Chicken kit.
#import "style.typ": *
#import "sheet.typ": *
#import "cards.typ": backs, card, card-text, face, fronts, per-sheet, text-area, text-card
#import "cover.typ": cover
#import "duplex.typ"
#import "pictures.typ": card-picture, listed, plain-frame, sprite
#import "rules.typ": rules-pages

#let star(side) = {
  let points = range(10).map(index => {
    let (angle, radius) = (index * 36deg, if calc.even(index) { 0.5 } else { 0.23 })
    (side * (0.5 + radius * calc.sin(angle)), side * (0.53 - radius * calc.cos(angle)))
  })
  box(width: side, height: side, polygon(fill: yolk, stroke: (paint: dark, thickness: 0.45mm, join: "round"), ..points))
}

#let name-plate(body) = place(bottom + center, dy: -3mm, box(
  inset: (x: 4mm, y: 2.1mm), radius: 3.75mm, fill: wash(cream), stroke: 0.5mm + dark, body,
))

#let playing-card(entry) = box(..face, {
  let (picture, name) = data.cards.at(entry.card)
  card-picture(picture, face.width, face.height)
  name-plate(name-lines(name, 13pt, face.width - 16mm, 11mm))
  if entry.comes_with != none {
    at(3mm, 3mm, box(inset: 1.2mm, radius: 5.2mm, fill: white, stroke: 0.5mm + dark, stack(
      dir: ltr, star(8mm), if entry.comes_with != entry.card { sprite(data.cards.at(entry.comes_with).picture, 8mm) },
    )))
  }
})

#let blank-card = box(..face, {
  plain-frame((white,) * 3, face.width, face.height)
  at(face.width * 18 / 252, face.width * 53 / 252, circle(radius: face.width * 108 / 252, stroke: (paint: faint, thickness: 0.3mm, dash: "dashed")))
  name-plate(box(width: face.width - 16mm, height: 6mm))
})

#let basics = text-card("props/hand", t("print.reference.title"), {
  listed(data.basic, 3.4em)
  v(1.3em)
  block(text(size: 1.2em, weight: 800, t(if data.exact { "print.reference.slap_exactly" } else { "print.reference.slap" }, count: data.target)))
  for key in ("print.reference.unchallenged", "print.reference.right", "print.reference.wrong") {
    v(1em)
    block(t(key))
  }
})

// In a context: the other cards and the counters, on as many reference cards as they need.
#let extras() = {
  let fits(things) = has-room(..text-area, card-text(listed(things, 2.8em)), size: 7pt)
  let groups = ()
  for thing in data.others {
    if not fits((thing,)) { thing.text = t("print.reference.see_rules") }
    if groups != () and fits(groups.last() + (thing,)) { groups.last().push(thing) } else { groups.push((thing,)) }
  }
  let title = t(if data.starred > 0 { "print.reference.bonus" } else { "print.reference.others" })
  groups.map(things => text-card("props/logo", title, listed(things, 2.8em)))
}

#let card-sheets() = context {
  let back = art("cards/back", ..card)
  let cards = (data.box.map(playing-card) + (blank-card,) * kit.blank).map(front => (front: front, back: back))
  // A set of reference cards, and more to fill the last sheet. Their backs are reference cards too, so none
  // strays into the deck.
  let references = (basics, ..extras())
  let nth(index) = references.at(calc.rem(index, references.len()))
  for index in range(references.len() + calc.rem-euclid(-cards.len() - references.len(), per-sheet)) {
    cards.push((front: nth(index), back: nth(index + 1)))
  }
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
  instruction(margin, t("print.chicken.eggs"), t("print.chicken.eggs_hint", count: data.pieces))
  cut-outs(margin + 21mm, width, height, 4, data.pawns.chunks(4).map(row => row.map(egg) + row.map(nest)).flatten())
})

#let pages() = {
  let picture(index) = data.cards.at(data.box.at(index).card).picture
  let (plain, starred) = (data.box.len() - data.starred, data.starred)
  cover(
    (
      (picture(plain - 1), t(if starred > 0 { "print.chicken.inside_cards" } else { "print.chicken.inside_deck" }, cards: plain)),
      ..if starred > 0 { ((picture(plain), t("print.chicken.inside_bonus", cards: starred)),) },
      ..if kit.blank > 0 { (("icons/edit", t("print.chicken.inside_blank", count: kit.blank)),) },
      ("eggs/pig", t("print.chicken.inside_eggs", eggs: data.pawns.len(), count: data.pieces)),
      ("props/hand", t("print.chicken.inside_rules")),
    ),
    (
      t("print.cover.scale"),
      t(if kit.backs { "print.cover.two_sides" } else { "print.cover.one_side" }),
      t("print.cover.cut"),
      ..if starred > 0 { (t("print.chicken.sort"),) },
    ),
    extra: if kit.backs { duplex.cross },
  )
  // With backs, the pages before the cards come in pairs, so that every front starts a new sheet.
  if kit.backs { duplex.scale-page() }
  rules-pages()
  if kit.backs { duplex.blank-page-if-needed() }
  card-sheets()
  egg-sheet()
}
