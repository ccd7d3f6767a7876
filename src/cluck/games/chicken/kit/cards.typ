// The deck, the blank cards and the reference cards.
#import "/printing/layout/cards.typ": backs, card, card-text, face, fronts, per-sheet, text-area, text-card
#import "/printing/layout/fitting.typ": *
#import "/printing/layout/pictures.typ": card-picture, card-units, listed, plain-frame, sprite

#let star(side) = {
  let point(index) = {
    let angle = index * 36deg
    let radius = if calc.even(index) { 0.5 } else { 0.23 }
    (side * (0.5 + radius * calc.sin(angle)), side * (0.53 - radius * calc.cos(angle)))
  }
  let pen = (paint: dark, thickness: 0.45mm, join: "round")
  box(width: side, height: side, polygon(fill: yolk, stroke: pen, ..range(10).map(point)))
}

// A bonus card has a star. A card that comes with another also has that one's picture.
#let bonus-mark(entry) = {
  let other = if entry.comes_with != entry.card { sprite(data.cards.at(entry.comes_with).picture, 8mm) }
  box(inset: 1.2mm, radius: 5.2mm, fill: white, stroke: 0.5mm + dark, stack(dir: ltr, star(8mm), other))
}

#let name-plate(body) = {
  let plate = box(inset: (x: 4mm, y: 2.1mm), radius: 3.75mm, fill: wash(cream), stroke: 0.5mm + dark, body)
  place(bottom + center, dy: -3mm, plate)
}

#let playing-card(entry) = box(..face, {
  let (picture, name) = data.cards.at(entry.card)
  card-picture(picture, face.width, face.height)
  name-plate(name-lines(name, 13pt, face.width - 16mm, 11mm))
  if entry.comes_with != none { at(3mm, 3mm, bonus-mark(entry)) }
})

#let blank-card = box(..face, {
  let unit = face.width / card-units
  plain-frame(white, white, white, face.width, face.height)
  at(18 * unit, 53 * unit, circle(radius: 108 * unit, stroke: (paint: faint, thickness: 0.3mm, dash: "dashed")))
  name-plate(box(width: face.width - 16mm, height: 6mm))
})

#let first-reference-card = text-card("props/hand", t("print.reference.title"), {
  let slap = if data.exact { "print.reference.slap_exactly" } else { "print.reference.slap" }
  listed(data.basic, 3.4em)
  v(1.3em)
  block(text(size: 1.2em, weight: 800, t(slap, count: data.target)))
  if data.target_moves {
    v(0.6em)
    block(t("variant.target.moves"))
  }
  for line in data.scoring {
    v(1em)
    block(line)
  }
})

// The other cards and the counters, on as many reference cards as they need. It needs a context.
#let further-reference-cards() = {
  let fits(things) = has-room(text-area.width, text-area.height, card-text(listed(things, 2.8em)), size: 7pt)
  let groups = ()
  for thing in data.others {
    if not fits((thing,)) { thing.text = t("print.reference.see_rules") }
    if groups != () and fits(groups.last() + (thing,)) {
      groups.last().push(thing)
    } else {
      groups.push((thing,))
    }
  }
  let title = t(if data.starred > 0 { "print.reference.bonus" } else { "print.reference.others" })
  groups.map(things => text-card("props/logo", title, listed(things, 2.8em)))
}

#let card-sheets() = context {
  let back = art("cards/back", ..card)
  let deck = data.box.map(playing-card) + (blank-card,) * kit.blank
  let cards = deck.map(front => (front: front, back: back))

  // A set of reference cards, and more to fill the last sheet. Their backs are reference cards too, so none
  // strays into the deck.
  let references = (first-reference-card, ..further-reference-cards())
  let reference(index) = references.at(calc.rem(index, references.len()))
  let spare = calc.rem-euclid(-cards.len() - references.len(), per-sheet)
  for index in range(references.len() + spare) {
    cards.push((front: reference(index), back: reference(index + 1)))
  }

  for on-sheet in cards.chunks(per-sheet) {
    fronts(t("print.chicken.cards"), on-sheet.map(sides => sides.front))
    if kit.backs { backs(t("print.chicken.backs"), on-sheet.map(sides => sides.back), wash(barn)) }
  }
}
