// The kit's data, its colours, and the small pieces that every page is made of.
#let data = json(bytes(sys.inputs.contents))
#let kit = data.kit

#let papers = (
  a4: (width: 210mm, height: 297mm),
  letter: (width: 8.5in, height: 11in),
)
#let paper = papers.at(kit.paper)

#let saving-ink = kit.ink == "saving"
// A large fill, which ink saving leaves out.
#let wash(colour) = if saving-ink { white } else { colour }
#let dark = rgb("#3b2417")
#let cream = rgb("#fff8e7")
#let yolk = rgb("#ffc233")
#let barn = rgb("#d9432f")
#let straw = rgb("#ffe9a8")
#let faint = luma(170)

#let smallest-text = 6pt

// A text in the kit's language, with its placeholders filled in.
#let t(key, ..values) = {
  let found = data.texts.at(key)
  if type(found) == dictionary {
    found = if values.at("count") == 1 { found.one } else { found.other }
  }
  for (name, value) in values.named() {
    found = found.replace("{" + name + "}", str(value))
  }
  found
}

#let right-to-left = regex("[\u{590}-\u{8ff}\u{fb1d}-\u{fefc}\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\\p{Bidi_Control}]")
// A name written from right to left keeps its own punctuation, and does not turn the words round it.
#let isolated(name) = if name.contains(right-to-left) { "\u{2068}" + name + "\u{2069}" } else { name }

// A thing's name, at the start of the words about it.
#let lead-in(name) = text(weight: 800, isolated(name) + ". ")

// An item of the rules, after its name if it has one.
#let item-text(item) = {
  if item.name != "" { lead-in(item.name) }
  item.text
}

#let game-name = t("game." + kit.game)
#let title = if data.title == "" { game-name } else { data.title }

#let art(name, ..size) = image(bytes(data.art.at(name)), format: "svg", fit: "contain", ..size)

// Something with its top left corner on a point.
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// Something in the middle of a box.
#let centred-in(width, height, body) = box(width: width, height: height, align(center + horizon, body))

// Something centred on a point.
#let around(x, y, body) = at(x - 50mm, y - 50mm, centred-in(100mm, 100mm, body))

#let badge(body, side: 1.45em) = box(
  width: side,
  height: side,
  radius: 50%,
  fill: wash(yolk),
  stroke: 0.06em + dark,
  align(center + horizon, text(weight: 800, body)),
)

#let bullet(words) = grid(
  columns: (1em, 1fr),
  pad(top: 0.22em, circle(radius: 0.2em, fill: barn)),
  words,
)

// Rows of a picture and its words.
#let captioned(gap: 0.5em, level: horizon, rows) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.55em,
  row-gutter: gap,
  align: (center + level, left + level),
  ..rows.flatten(),
)

// One such row.
#let caption(picture, words, level: horizon) = captioned(level: level, ((picture, words),))

#let headline(words, size: 1.25em) = block(text(size: size, weight: 900, fill: barn, words))
