// Our drawings, emoji and lettered badges, all in the same frames. A picture is a drawing's name, or
// a `Picture` from pictures.py.
#import "fitting.typ": largest-size
#import "style.typ": *

#let drawing-of(picture) = if type(picture) == str { picture } else { picture.drawing }
#let colours-of(picture) = picture.colours.map(colour => wash(rgb(colour)))
#let is-card-drawing(picture) = drawing-of(picture).starts-with("cards/")
#let is-room-drawing(picture) = drawing-of(picture).starts-with("rooms/")
#let is-own(picture) = drawing-of(picture).starts-with("own:")

#let in-the-middle = place.with(center + horizon)

// It needs a context.
#let emoji-figure(emoji, side) = {
  let at-size(size) = text(
    font: ("OpenMoji", "Nunito"),
    size: size,
    top-edge: "ascender",
    bottom-edge: "descender",
    emoji,
  )
  // An emoji has margins of its own, so it may be a little wider than the square.
  let zoom = 1.1 * side / calc.max(side, measure(at-size(side)).width)
  in-the-middle(box(width: 2 * side, align(center, at-size(side * zoom))))
}

// It needs a context. If two letters would be too small to read, it has only the first.
#let lettered-figure(picture, side) = {
  let at-size(size, letters) = text(size: size, weight: 800, letters)
  let fits(size) = measure(at-size(size, picture.letters)).width <= 0.75 * side
  let size = largest-size(calc.max(smallest-text, side * 0.37), fits)
  in-the-middle(circle(radius: side * 0.43, fill: colours-of(picture).first(), stroke: side * 0.04 + dark))
  if size == none {
    in-the-middle(at-size(smallest-text, picture.letters.first()))
  } else {
    in-the-middle(at-size(size, picture.letters))
  }
}

// A picture with no background, filling a square.
#let figure(picture, side) = box(width: side, height: side, context {
  let drawing = drawing-of(picture)
  let side = side.to-absolute()
  if is-card-drawing(picture) {
    at(-side * 0.025, -side * 0.233, art(drawing + "#figure", width: side * 1.05, height: side * 1.467))
  } else if is-room-drawing(picture) {
    in-the-middle(art(drawing + "#figure", width: side, height: side))
  } else if drawing != "" {
    in-the-middle(art(drawing, width: side, height: side))
  } else if picture.emoji != "" {
    emoji-figure(picture.emoji, side)
  } else {
    lettered-figure(picture, side)
  }
})

// A room's wall and floor, stretched to any shape.
#let backdrop(picture, width, height) = if is-room-drawing(picture) {
  art(drawing-of(picture) + "#frame", width: width, height: height, fit: "stretch")
} else {
  let (wall-colour, floor-colour) = colours-of(picture)
  let floor = rect(width: width, height: height * 0.38, fill: floor-colour)
  box(width: width, height: height, fill: wall-colour, place(bottom, floor))
}

// What stands in a room, in a square. Our drawings of rooms leave their own margins.
#let furnishing(picture, side) = if is-room-drawing(picture) {
  figure(picture, side)
} else {
  let share = if is-own(picture) { 0.9 } else { 0.8 }
  box(width: side, height: side, in-the-middle(figure(picture, side * share)))
}

#let room-sprite(picture, side) = box(width: side, height: side, radius: side / 6, clip: true, stroke: 0.4pt + dark, {
  place(top + left, backdrop(picture, side, side))
  place(top + left, furnishing(picture, side))
})

// A picture that fills a square, next to a line of text.
#let sprite(picture, side) = if is-room-drawing(picture) { room-sprite(picture, side) } else { figure(picture, side) }

// The drawings of cards are so many units wide.
#let card-units = 252

// The frame of a card that has no drawing of its own.
#let plain-frame(sky, ground, spot, width, height) = {
  let unit = width / card-units
  let outline = (width: 246 * unit, height: height - 6 * unit, radius: 18 * unit)
  let hill = curve(
    fill: ground,
    curve.move((0mm, 265 * unit)),
    curve.quad((123 * unit, 233 * unit), (246 * unit, 265 * unit)),
    curve.line((246 * unit, outline.height)),
    curve.line((0mm, outline.height)),
    curve.close(),
  )
  at(3 * unit, 3 * unit, box(..outline, fill: sky, clip: true, {
    at(0mm, 0mm, hill)
    at(15 * unit, 50 * unit, circle(radius: 108 * unit, fill: spot))
  }))
  at(3 * unit, 3 * unit, rect(..outline, stroke: 6 * unit + dark))
}

#let card-picture(picture, width, height) = if is-card-drawing(picture) {
  at(0mm, 0mm, art(picture.drawing + "#frame", width: width, height: height, fit: "stretch"))
  at(0mm, 0mm, art(picture.drawing + "#figure", width: width, height: height))
} else {
  let unit = width / card-units
  let (sky, ground) = colours-of(picture)
  plain-frame(sky, ground, wash(cream), width, height)
  if is-own(picture) {
    at(14 * unit, 46 * unit, figure(picture, 224 * unit))
  } else {
    at(41 * unit, 76 * unit, figure(picture, 170 * unit))
  }
}

// Rows of things with their words. Each is a `Brief` from contents.py.
#let listed(things, side, gap: 0.3em, draw: sprite) = {
  let row(thing) = {
    let words = pad(y: 0.2em, {
      if thing.named { lead-in(thing.name) }
      thing.text
    })
    (draw(thing.picture, side), words)
  }
  captioned(gap: gap, things.map(row))
}
