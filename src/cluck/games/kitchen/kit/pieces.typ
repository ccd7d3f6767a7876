// The sheet of pawns and eggs, and the cards that remind each player of a turn.
#import "/printing/layout/cards.typ": fronts, text-card
#import "/printing/layout/pictures.typ": listed, room-sprite
#import "/printing/layout/sheet.typ": *
#import "dice.typ": die

// A winner's eggs, and one fewer for each of five others. That is 55 at the most.
#let eggs-needed = data.eggs_to_win + 5 * (data.eggs_to_win - 1)
// Eggs line up with the pawns, so one cut serves both.
#let columns = data.pawns.len()
#let egg-count = columns * 7

#let piece-width = 20mm
#let face-height = 27mm
#let base-height = 13mm

// A strip that folds into a tent: half of the base, two faces head to head, and the other half.
#let stand-up(pawn) = {
  let fold = (paint: dark, thickness: 0.15mm, dash: "dashed")
  let picture = align(center + bottom, pad(bottom: 1mm, art("pawns/" + pawn, width: piece-width - 1mm)))
  let name = align(center + horizon, one-line(t("pawn." + pawn), 8pt, piece-width - 3mm))
  let half = stack(
    box(width: piece-width, height: face-height, picture),
    box(width: piece-width, height: base-height, stroke: (top: fold), fill: wash(cream), name),
  )
  stack(rotate(180deg, half), line(length: piece-width, stroke: fold), half)
}

#let piece-sheet() = sheet(t("print.kitchen.pieces"), {
  let strip-height = 2 * (face-height + base-height)
  instruction(margin, t("print.kitchen.pawns"), t("print.kitchen.pawns_hint"))
  cut-outs(margin + below-instruction, piece-width, strip-height, columns, data.pawns.map(stand-up))

  let y = margin + 108mm
  let egg = box(width: 18.5mm, height: 16mm, radius: 2mm, fill: wash(straw), art("props/egg", width: 15mm))
  instruction(y, t("print.kitchen.eggs"), t("print.kitchen.eggs_hint", eggs: eggs-needed, count: data.eggs_to_win))
  cut-outs(y + below-instruction, piece-width, 17.5mm, columns, (egg,) * egg-count)
})

#let in-line(picture) = box(baseline: 30%, picture)
#let under-a-step(things, ..style) = pad(left: 1.2em, listed(things, 2.1em, ..style))

#let room-step(name, rooms, with-rules) = if with-rules {
  (words: t("print.reminder." + name), details: under-a-step(rooms, draw: room-sprite))
} else {
  (words: t("print.briefly." + name), details: none)
}

#let steps-of-a-turn(room-rules, accusation-rules) = {
  let dice = data.dice.map(sides => in-line(die(sides, 1.7em)))
  let exposed = data.rooms.values().filter(room => room.exposed)
  let steps = ()
  if data.starts != () { steps.push(room-step("start", data.starts, room-rules)) }
  steps.push((words: [#t("print.reminder.roll") #dice.join(" ")], details: none))
  if data.landings != () { steps.push(room-step("act", data.landings, room-rules)) }
  if exposed != () {
    let rooms = exposed.map(room => in-line(room-sprite(room.picture, 2.1em)))
    let details = if accusation-rules { under-a-step(data.accusation) }
    steps.push((words: [#t("print.reminder.accuse") #rooms.join(" ")], details: details))
  }
  steps
}

#let turn(room-rules: true, accusation-rules: true) = {
  let rows = ()
  for (number, step) in steps-of-a-turn(room-rules, accusation-rules).enumerate(start: 1) {
    rows.push(block(caption(badge(str(number), side: 1.4em), step.words)))
    if step.details != none { rows.push(step.details) }
  }
  if data.has_special_rules { rows.push(align(center, t("print.reminder.special"))) }
  let goal = if data.own_goal == none { t("print.reminder.win", count: data.eggs_to_win) } else { data.own_goal }
  if data.own_goal != none and not accusation-rules { goal = t("print.kitchen.see_rules") }
  let winning = align(center, text(weight: 800, goal))
  stack(spacing: 0.55em, ..rows, winning)
}

// With every rule if they fit, and otherwise the bare steps.
#let reminder(pawn) = text-card(
  "pawns/" + pawn,
  t("print.reminder.title"),
  turn(),
  turn(room-rules: false),
  turn(room-rules: false, accusation-rules: false),
)

#let reminder-sheet() = fronts(t("print.kitchen.reminders"), data.pawns.map(reminder))
