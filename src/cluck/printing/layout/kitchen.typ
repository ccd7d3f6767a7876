// The Chicken in the Kitchen kit.
#import "style.typ": *
#import "sheet.typ": *
#import "board.typ"
#import "cards.typ": fronts, text-card
#import "cover.typ": cover
#import "rules.typ": rules-page

// A game of six players to ten eggs can need 55. Eggs line up with the pawns, so one cut serves both.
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
  instruction(margin + 108mm, t("print.kitchen.eggs"), t("print.kitchen.eggs_hint"))
  let egg = box(width: 18.5mm, height: 16mm, radius: 2mm, fill: wash(straw), art("props/egg", width: 15mm))
  cut-outs(margin + 129mm, width, 17.5mm, eggs.columns, (egg,) * (eggs.columns * eggs.rows))
})

#let reminder(pawn) = text-card("pawns/" + pawn, t("rules.title.turn"), {
  let step(number, key) = block(captioned(((badge(str(number), side: 1.4em), t(key)),)))
  let rooms = ("front_hall", "bathroom", "living_room", "roll_again").filter(room => room in kit.board)
  stack(
    spacing: 0.55em,
    step(1, "print.reminder.redraw"),
    step(2, "print.reminder.roll"),
    step(3, "print.reminder.act"),
    pad(left: 1.2em, captioned(gap: 0.3em, rooms.map(room => (sprite("rooms/" + room, 2.1em), t("print.reminder." + room))))),
    step(4, "print.reminder.accuse"),
    pad(left: 1.2em, captioned(gap: 0.3em, (
      (sprite("props/chicken", 2.1em), t("print.reminder.caught")),
      (sprite("props/not_chicken", 2.1em), t("print.reminder.mistaken")),
    ))),
    align(center, text(weight: 800, t("print.reminder.win"))),
  )
})

#let pages() = {
  cover(
    (
      ("rooms/front_hall", t("print.kitchen.inside_board", spaces: kit.board.len())),
      ("pawns/frog", t("print.kitchen.inside_pawns", pawns: data.pawns.len())),
      ("props/egg", t("print.kitchen.inside_eggs", eggs: eggs.columns * eggs.rows)),
      ("props/mama", t("print.kitchen.inside_rules")),
    ),
    (
      t("print.cover.scale"),
      t("print.cover.one_side"),
      t("print.cover.cut"),
      ..if kit.tiled { (t("print.kitchen.join"),) },
      t("print.rules.bring"),
    ),
  )
  rules-page()
  if kit.tiled { board.four-sheets() } else { board.one-sheet() }
  piece-sheet()
  fronts(t("print.kitchen.reminders"), data.pawns.map(reminder))
}
