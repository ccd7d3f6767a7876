// The Chicken in the Kitchen kit.
#import "style.typ": *
#import "sheet.typ": *
#import "board.typ"
#import "cards.typ": fronts, text-card
#import "cover.typ": cover
#import "dice.typ": dice-sheet, die
#import "pictures.typ": listed, room-sprite
#import "rules.typ": rules-pages

// A winner's eggs, and one fewer for each of five others. That is 55 at the most.
#let eggs-needed = data.eggs_to_win + 5 * (data.eggs_to_win - 1)
// Eggs line up with the pawns, so one cut serves both.
#let eggs = (columns: data.pawns.len(), rows: 7)

// A strip that folds into a tent: half of the base, two faces head to head, and the other half.
#let stand-up(pawn, width, face, base) = {
  let fold = (paint: dark, thickness: 0.15mm, dash: "dashed")
  let side = stack(
    box(width: width, height: face, align(center + bottom, pad(bottom: 1mm, art("pawns/" + pawn, width: width - 1mm)))),
    box(width: width, height: base, stroke: (top: fold), fill: wash(cream), align(center + horizon, {
      one-line(t("pawn." + pawn), 8pt, width - 3mm)
    })),
  )
  stack(rotate(180deg, side), line(length: width, stroke: fold), side)
}

#let piece-sheet() = sheet(t("print.kitchen.pieces"), {
  let (width, face, base) = (20mm, 27mm, 13mm)
  instruction(margin, t("print.kitchen.pawns"), t("print.kitchen.pawns_hint"))
  cut-outs(margin + 21mm, width, 2 * (face + base), data.pawns.len(), data.pawns.map(pawn => stand-up(pawn, width, face, base)))
  instruction(margin + 108mm, t("print.kitchen.eggs"), t("print.kitchen.eggs_hint", eggs: eggs-needed, count: data.eggs_to_win))
  let egg = box(width: 18.5mm, height: 16mm, radius: 2mm, fill: wash(straw), art("props/egg", width: 15mm))
  cut-outs(margin + 129mm, width, 17.5mm, eggs.columns, (egg,) * (eggs.columns * eggs.rows))
})

// With every room's rule if they fit, and otherwise the bare steps.
#let turn(rooms: true, accusation: true) = {
  let rows(things, ..style) = pad(left: 1.2em, listed(things, 2.1em, ..style))
  let step(name, things) = if rooms { (t("print.reminder." + name), rows(things, draw: room-sprite)) } else { (t("print.briefly." + name),) }
  let exposed = data.rooms.values().filter(room => room.exposed).map(room => box(baseline: 30%, room-sprite(room.picture, 2.1em)))
  let steps = (
    if data.starts != () { step("start", data.starts) },
    ([#t("print.reminder.roll") #data.dice.map(sides => box(baseline: 30%, die(sides, 1.7em))).join(" ")],),
    if data.landings != () { step("act", data.landings) },
    if exposed != () { ([#t("print.reminder.accuse") #exposed.join(" ")], ..if accusation { (rows(data.accusation),) }) },
  ).filter(step => step != none)
  stack(
    spacing: 0.55em,
    ..for (number, (words, ..more)) in steps.enumerate(start: 1) { (block(captioned(((badge(str(number), side: 1.4em), words),))), ..more) },
    align(center, text(weight: 800, t("print.reminder.win", count: data.eggs_to_win))),
  )
}

#let reminder(pawn) = text-card("pawns/" + pawn, t("print.reminder.title"), turn(), turn(rooms: false), turn(rooms: false, accusation: false))

#let pages() = {
  let unusual = data.dice.filter(sides => sides != 6)
  cover(
    (
      (data.rooms.at(data.board.first()).picture, t("print.kitchen.inside_board", spaces: data.board.len())),
      ("pawns/frog", t("print.kitchen.inside_pawns", pawns: data.pawns.len())),
      ("props/egg", t("print.kitchen.inside_eggs", eggs: eggs.columns * eggs.rows)),
      ..if unusual != () { ((die(unusual.first(), 3em), t("print.kitchen.inside_dice", count: unusual.len())),) },
      ..if kit.blank > 0 { (("icons/edit", t("print.kitchen.inside_blank", count: kit.blank)),) },
      ("props/mama", t("print.kitchen.inside_rules")),
    ),
    (
      t("print.cover.scale"),
      t("print.cover.one_side"),
      t("print.cover.cut"),
      ..if kit.tiled { (t("print.kitchen.join"),) },
      data.bring,
    ),
  )
  rules-pages()
  let house = if kit.tiled { board.large-house } else { board.small-house }
  if kit.tiled { board.four-sheets(house) } else { board.one-sheet(house) }
  if kit.blank > 0 { board.blank-rooms(house, kit.blank) }
  if unusual != () { dice-sheet(unusual) }
  piece-sheet()
  fronts(t("print.kitchen.reminders"), data.pawns.map(reminder))
}
