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
  for (name, value) in values.named() { found = found.replace("{" + name + "}", str(value)) }
  found
}

#let art(name, ..size) = image(bytes(data.art.at(name)), format: "svg", fit: "contain", ..size)

// A drawing on a rectangle of any shape: its background stretches, and its figure does not.
#let backdrop(name, width, height) = art(name + "#frame", width: width, height: height, fit: "stretch")

// A drawing that fills a square, next to a line of text.
#let sprite(name, side) = box(width: side, height: side, align(center + horizon, {
  if name.starts-with("cards/") {
    place(dx: -side * 0.025, dy: -side * 0.233, top + left, art(name + "#figure", width: side * 1.05, height: side * 1.467))
  } else if name.starts-with("rooms/") {
    box(radius: side / 6, clip: true, stroke: 0.4pt + dark, art(name, width: side, height: side))
  } else {
    art(name, width: side, height: side)
  }
}))

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// Something centred on a point.
#let around(x, y, body) = at(x - 50mm, y - 50mm, box(width: 100mm, height: 100mm, align(center + horizon, body)))

// One line of bold text, made smaller if it is too wide.
#let one-line(words, size, width, ..style) = context {
  let line(size) = text(size: size, weight: 800, ..style, words)
  box(line(size * calc.min(1, 0.99 * width / measure(line(size)).width)))
}

#let smallest-text = 6pt

// The largest text size, going down from `size`, for which `fits` holds.
#let largest(size, fits) = {
  while not fits(size) {
    size *= 0.97
    assert(size >= smallest-text, message: "a text is too long for its place in the kit")
  }
  size
}

// A box whose text shrinks until it fits. Sizes inside it should be in `em`.
#let fitted(width, height, size, body) = context {
  let set-in(size) = block(width: width, text(size: size, body))
  let size = largest(size, size => measure(set-in(size)).height <= height)
  block(width: width, height: height, align(horizon, set-in(size)))
}

#let badge(body, side: 1.45em) = box(
  width: side, height: side, radius: 50%, fill: wash(yolk), stroke: 0.06em + dark,
  align(center + horizon, text(weight: 800, body)),
)

// Rows of a picture and its words.
#let captioned(gap: 0.5em, rows) = grid(
  columns: (auto, 1fr), column-gutter: 0.55em, row-gutter: gap, align: (center + horizon, left + horizon),
  ..rows.flatten(),
)

#let headline(words, size: 1.25em) = block(text(size: size, weight: 900, fill: barn, words))
