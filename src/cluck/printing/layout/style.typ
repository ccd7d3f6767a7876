// The kit's data, its colours, and the small pieces that every page is made of.
#let data = json(bytes(sys.inputs.contents))
#let kit = data.kit
#let paper = (a4: (width: 210mm, height: 297mm), letter: (width: 8.5in, height: 11in)).at(kit.paper)

#let saving = kit.ink == "saving"
// A large fill, which ink saving leaves out.
#let wash(colour) = if saving { white } else { colour }
#let dark = rgb("#3b2417")
#let cream = rgb("#fff8e7")
#let yolk = rgb("#ffc233")
#let barn = rgb("#d9432f")
#let straw = rgb("#ffe9a8")
#let faint = luma(170)

#let t(key, ..values) = {
  let found = data.texts.at(key)
  if type(found) == dictionary { found = if values.at("count") == 1 { found.one } else { found.other } }
  for (name, value) in values.named() { found = found.replace("{" + name + "}", str(value)) }
  found
}

// A name written from right to left keeps its own punctuation, and does not turn the words round it.
#let right-to-left = regex("[\u{590}-\u{8ff}\u{fb1d}-\u{fefc}\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\\p{Bidi_Control}]")
#let isolated(name) = if name.contains(right-to-left) { "\u{2068}" + name + "\u{2069}" } else { name }

// A thing's name, at the start of the words about it.
#let lead-in(name) = text(weight: 800, isolated(name) + ". ")

#let game-name = t("game." + kit.game)
#let title = if data.title == "" { game-name } else { data.title }

#let art(name, ..size) = image(bytes(data.art.at(name)), format: "svg", fit: "contain", ..size)

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// Something centred on a point.
#let around(x, y, body) = at(x - 50mm, y - 50mm, box(width: 100mm, height: 100mm, align(center + horizon, body)))

#let smallest-text = 6pt

// The largest text size, going down from `size`, for which `fits` holds. None if it would be under `least`.
#let largest(size, fits, least: smallest-text) = {
  while size > least and not fits(size) { size = calc.max(least, size * 0.97) }
  if fits(size) { size }
}

// As much of `words` as `fits`.
#let shortened(words, fits) = {
  let letters = words.clusters()
  while not fits(words) and letters.len() > 1 {
    let _ = letters.pop()
    words = letters.join().trim() + "…"
  }
  words
}

// One line of bold text. If it is too wide it gets smaller, and then shorter.
#let one-line(words, size, width, ..style) = context {
  let line(size, words) = text(size: size, weight: 800, ..style, isolated(words))
  let size = calc.max(smallest-text, size * calc.min(1, 0.99 * width / calc.max(1pt, measure(line(size, words)).width)))
  box(line(size, shortened(words, words => measure(line(size, words)).width <= width)))
}

// A name that somebody chose: on one line if that leaves it large, or else on as many as `height` has room for.
#let name-lines(words, size, width, height, ..style) = context {
  let line(size, words) = text(size: size, weight: 800, ..style, isolated(words))
  if measure(line(calc.max(smallest-text, 0.6 * size), words)).width <= 0.99 * width {
    return one-line(words, size, width, ..style)
  }
  let lines(size, words) = box(width: width, align(center, par(leading: 0.35em, line(size, words))))
  let fits(size, words) = measure(text(size: size, lines(size, words))).height <= height
  let size = calc.max(smallest-text, 0.7 * size)
  let size = if fits(smallest-text, words) { largest(size, size => fits(size, words)) } else { smallest-text }
  text(size: size, lines(size, shortened(words, words => fits(size, words))))
}

// For a word that is wider than a whole line, and would otherwise run off it.
#let broken-if-too-wide(word) = box(layout(room => {
  if measure(word).width <= room.width { word } else { word.text.clusters().map(box).join() }
}))

// In a context: whether `body` can go in a box at some size from `size` up.
#let has-room(width, height, body, size: smallest-text) = measure(block(width: width, text(size: size, body))).height <= height

// A box whose text shrinks until it fits. Sizes inside it should be in `em`. Of several `bodies`, it
// holds the first that can be read there.
#let fitted(width, height, size, ..bodies) = context {
  let body = bodies.pos().find(body => has-room(width, height, body))
  assert(body != none, message: "a text is too long for its place in the kit")
  let size = largest(size, size => has-room(width, height, body, size: size))
  block(width: width, height: height, align(horizon, block(width: width, text(size: size, body))))
}

#let badge(body, side: 1.45em) = box(
  width: side, height: side, radius: 50%, fill: wash(yolk), stroke: 0.06em + dark,
  align(center + horizon, text(weight: 800, body)),
)

// Rows of a picture and its words.
#let captioned(gap: 0.5em, level: horizon, rows) = grid(
  columns: (auto, 1fr), column-gutter: 0.55em, row-gutter: gap, align: (center + level, left + level),
  ..rows.flatten(),
)

#let headline(words, size: 1.25em) = block(text(size: size, weight: 900, fill: barn, words))
