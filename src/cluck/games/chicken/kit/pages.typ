// The Chicken Chicken kit: its cover, the rules, the cards and the eggs.
#import "/printing/layout/cover.typ": cover
#import "/printing/layout/duplex.typ"
#import "/printing/layout/rules.typ": rules-pages
#import "/printing/layout/sheet.typ": *
#import "cards.typ": card-sheets

// Each egg, and under it the nest on which it is put together.
#let egg-sheet() = sheet(t("print.chicken.eggs"), {
  let width = 44mm
  let height = 57mm
  let columns = 4
  let egg(pawn) = art("eggs/" + pawn, width: width - 1mm)
  let nest(pawn) = box(width: width, height: height, {
    place(center + horizon, art("eggs/" + pawn + "#slot", width: width - 1mm))
    place(center + horizon, art("pawns/" + pawn, width: 17mm))
    place(center + horizon, dy: 14mm, one-line(t("pawn." + pawn), 10pt, 26mm))
  })
  let pieces = for row in data.pawns.chunks(columns) { row.map(egg) + row.map(nest) }
  instruction(margin, t("print.chicken.eggs"), t("print.chicken.eggs_hint", count: data.pieces))
  cut-outs(margin + below-instruction, width, height, columns, pieces)
})

#let what-is-inside() = {
  let picture(index) = data.cards.at(data.box.at(index).card).picture
  let plain = data.box.len() - data.starred
  let inside = ()
  if data.starred > 0 {
    inside.push((picture(plain - 1), t("print.chicken.inside_cards", cards: plain)))
    inside.push((picture(plain), t("print.chicken.inside_bonus", cards: data.starred)))
  } else {
    inside.push((picture(plain - 1), t("print.chicken.inside_deck", cards: plain)))
  }
  if kit.blank > 0 { inside.push(("icons/edit", t("print.chicken.inside_blank", count: kit.blank))) }
  inside.push(("eggs/pig", t("print.chicken.inside_eggs", eggs: data.pawns.len(), count: data.pieces)))
  inside.push(("props/hand", t("print.chicken.inside_rules")))
  inside
}

#let how-to-make-it() = {
  let sides = if kit.backs { "print.cover.two_sides" } else { "print.cover.one_side" }
  let steps = (t("print.cover.scale"), t(sides), t("print.cover.cut"))
  if data.starred > 0 { steps.push(t("print.chicken.sort")) }
  steps
}

#let pages() = {
  cover(what-is-inside(), how-to-make-it(), extra: if kit.backs { duplex.cross })
  // With backs, the pages before the cards come in pairs, so that every front starts a new sheet.
  if kit.backs { duplex.scale-page() }
  rules-pages()
  if kit.backs { duplex.blank-page-if-needed() }
  card-sheets()
  egg-sheet()
}
