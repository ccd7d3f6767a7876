// Making text fit its place. It gets smaller first, and a name is cut short only as a last resort.
#import "style.typ": *

// The largest text size, going down from `size`, for which `fits` holds. None if it would be under `least`.
#let largest-size(size, fits, least: smallest-text) = {
  while size > least and not fits(size) {
    size = calc.max(least, size * 0.97)
  }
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

#let bold(size, words, ..style) = text(size: size, weight: 800, ..style, isolated(words))

// One line of bold text. If it is too wide it gets smaller, and then shorter.
#let one-line(words, size, width, ..style) = context {
  let width-of(size, words) = measure(bold(size, words, ..style)).width
  let shrink = calc.min(1, 0.99 * width / calc.max(1pt, width-of(size, words)))
  let size = calc.max(smallest-text, size * shrink)
  let words = shortened(words, words => width-of(size, words) <= width)
  box(bold(size, words, ..style))
}

// A name that somebody chose: on one line if that leaves it large, or else on as many as `height` has room for.
#let name-lines(words, size, width, height, ..style) = context {
  let least-for-one-line = calc.max(smallest-text, 0.6 * size)
  if measure(bold(least-for-one-line, words, ..style)).width <= 0.99 * width {
    return one-line(words, size, width, ..style)
  }
  let lines(size, words) = {
    let paragraph = par(leading: 0.35em, bold(size, words, ..style))
    text(size: size, box(width: width, align(center, paragraph)))
  }
  let fits(size, words) = measure(lines(size, words)).height <= height
  let size = if fits(smallest-text, words) {
    largest-size(calc.max(smallest-text, 0.7 * size), size => fits(size, words))
  } else {
    smallest-text
  }
  lines(size, shortened(words, words => fits(size, words)))
}

// Whether `body` can go in a box with its text at `size`. It needs a context.
#let has-room(width, height, body, size: smallest-text) = {
  measure(block(width: width, text(size: size, body))).height <= height
}

// A box whose text shrinks until it fits. Sizes inside it should be in `em`. Of several `bodies`, it
// holds the first that can be read there.
#let fitted(width, height, size, ..bodies) = context {
  let body = bodies.pos().find(body => has-room(width, height, body))
  assert(body != none, message: "a text is too long for its place in the kit")
  let size = largest-size(size, size => has-room(width, height, body, size: size))
  let lines = block(width: width, text(size: size, body))
  block(width: width, height: height, align(horizon, lines))
}
