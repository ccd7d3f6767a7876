// The rules in two columns: on one page, in the largest text that fits, or else on as many as they need.
#import "cover.typ": credits
#import "pictures.typ": sprite
#import "sheet.typ": *

#let header-height = 17mm
#let footer-height = 12mm
#let gutter = 7mm
#let column-width = (area.width - gutter) / 2
#let column-height = area.height - header-height - footer-height

// `number` is none unless the item is a step.
#let item-row(item, number, draw) = {
  let words = item-text(item)
  if item.picture != none {
    let level = if item.text.len() > 250 { top } else { horizon }
    caption(draw(item, 2.3em), words, level: level)
  } else if number != none {
    caption(pad(x: 0.3em, badge(str(number), side: 1.7em)), words)
  } else {
    bullet(words)
  }
}

#let section-text(section, draw) = {
  block(sticky: true, headline(section.title))
  for (number, item) in section.items.enumerate(start: 1) {
    let row = item-row(item, if section.steps { number }, draw)
    // A rule stays in one column, unless it is long enough to leave a large gap.
    block(above: 0.85em, breakable: item.text.len() > 500, row)
  }
}

#let header-and-footer = {
  title-bar(t("print.rules.title"), header-height)
  at(margin, paper.height - margin - footer-height + 4mm, fitted(area.width, footer-height - 2mm, 8.5pt, credits))
}

#let end-of-rules = [#metadata(none) <end-of-rules>]

#let column(sections, size) = block(width: column-width, text(size: size, sections.join(v(1.5em))))

// How many sections should go in the left column, and how tall the taller column then is. It needs a context.
#let best-split(sections, size) = {
  let gap = 1.5 * size
  let heights = sections.map(section => measure(column((section,), size)).height + gap)
  let split(count) = {
    let taller = calc.max(heights.slice(0, count).sum(), heights.slice(count).sum())
    (count: count, height: taller - gap)
  }
  range(1, heights.len()).map(split).sorted(key: split => split.height).first()
}

#let on-one-page(sections, size) = {
  let count = best-split(sections, size).count
  sheet(t("print.rules.title"), {
    header-and-footer
    at(margin, margin + header-height, column(sections.slice(0, count), size))
    at(margin + column-width + gutter, margin + header-height, column(sections.slice(count), size))
    end-of-rules
  })
}

#let on-many-pages(sections) = page(
  margin: (x: margin, top: margin + header-height, bottom: margin + footer-height),
  background: edges(t("print.rules.title")) + header-and-footer,
  text(size: 9pt, columns(2, gutter: gutter, sections.join(v(1.5em, weak: true)) + end-of-rules)),
)

// `draw` gives an item's picture, in a square with this side.
#let rules-pages(draw: (item, side) => sprite(item.picture, side)) = context {
  let sections = data.sections.map(section => section-text(section, draw))
  let fits(size) = best-split(sections, size).height <= column-height
  if fits(8pt) {
    on-one-page(sections, largest-size(12pt, fits, least: 8pt))
  } else {
    on-many-pages(sections)
  }
}
