// Our drawings, emoji and lettered badges, all in the same frames. A picture is a drawing's name, or
// a `Picture` from pictures.py.
#import "style.typ": *

#let drawing-of(picture) = if type(picture) == str { picture } else { picture.drawing }
#let colours-of(picture) = picture.colours.map(colour => wash(rgb(colour)))

// A picture with no background, filling a square.
#let figure(picture, side) = box(width: side, height: side, context {
  let (drawing, side) = (drawing-of(picture), side.to-absolute())
  let centred = place.with(center + horizon)
  if drawing.starts-with("cards/") {
    place(dx: -side * 0.025, dy: -side * 0.233, top + left, art(drawing + "#figure", width: side * 1.05, height: side * 1.467))
  } else if drawing != "" {
    centred(art(if drawing.starts-with("rooms/") { drawing + "#figure" } else { drawing }, width: side, height: side))
  } else if picture.emoji != "" {
    let emoji(size) = text(font: ("OpenMoji", "Nunito"), size: size, top-edge: "ascender", bottom-edge: "descender", picture.emoji)
    // An emoji has margins of its own, so it may be a little wider than the square.
    centred(box(width: 2 * side, align(center, emoji(side * (1.1 * side / calc.max(side, measure(emoji(side)).width))))))
  } else {
    centred(circle(radius: side * 0.43, fill: colours-of(picture).first(), stroke: side * 0.04 + dark))
    let bold(size, letters) = text(size: size, weight: 800, letters)
    let fits(size) = measure(bold(size, picture.letters)).width <= 0.75 * side
    let size = largest(calc.max(smallest-text, side * 0.37), fits)
    centred(if size == none { bold(smallest-text, picture.letters.first()) } else { bold(size, picture.letters) })
  }
})

// A room's wall and floor, stretched to any shape.
#let backdrop(picture, width, height) = if drawing-of(picture).starts-with("rooms/") {
  art(drawing-of(picture) + "#frame", width: width, height: height, fit: "stretch")
} else {
  let (wall, floor) = colours-of(picture)
  box(width: width, height: height, fill: wall, place(bottom, rect(width: width, height: height * 0.38, fill: floor)))
}

// What stands in a room, in a square. Our drawings of rooms leave their own margins.
#let furnishing(picture, side) = if drawing-of(picture).starts-with("rooms/") { figure(picture, side) } else {
  box(width: side, height: side, place(center + horizon, figure(picture, side * 0.8)))
}

#let room-sprite(picture, side) = box(width: side, height: side, radius: side / 6, clip: true, stroke: 0.4pt + dark, {
  place(top + left, backdrop(picture, side, side))
  place(top + left, furnishing(picture, side))
})

// A picture that fills a square, next to a line of text.
#let sprite(picture, side) = if drawing-of(picture).starts-with("rooms/") { room-sprite(picture, side) } else { figure(picture, side) }

// The frame of a card that has no drawing of its own, in the units of those that have.
#let plain-frame(colours, width, height) = {
  let (unit, (sky, ground, spot)) = (width / 252, colours)
  let outline = (width: 246 * unit, height: height - 6 * unit, radius: 18 * unit)
  at(3 * unit, 3 * unit, box(..outline, fill: sky, clip: true, {
    at(0mm, 0mm, curve(
      fill: ground, curve.move((0mm, 265 * unit)), curve.quad((123 * unit, 233 * unit), (246 * unit, 265 * unit)),
      curve.line((246 * unit, outline.height)), curve.line((0mm, outline.height)), curve.close(),
    ))
    at(15 * unit, 50 * unit, circle(radius: 108 * unit, fill: spot))
  }))
  at(3 * unit, 3 * unit, rect(..outline, stroke: 6 * unit + dark))
}

#let card-picture(picture, width, height) = if picture.drawing.starts-with("cards/") {
  at(0mm, 0mm, art(picture.drawing + "#frame", width: width, height: height, fit: "stretch"))
  at(0mm, 0mm, art(picture.drawing + "#figure", width: width, height: height))
} else {
  plain-frame((..colours-of(picture), wash(cream)), width, height)
  at(width * 41 / 252, width * 76 / 252, figure(picture, width * 170 / 252))
}

// Rows of things with their words.
#let listed(things, side, gap: 0.3em, draw: sprite) = captioned(gap: gap, things.map(thing => (draw(thing.picture, side), pad(y: 0.2em, {
  if thing.at("named", default: true) { lead-in(thing.name) }
  thing.text
}))))
