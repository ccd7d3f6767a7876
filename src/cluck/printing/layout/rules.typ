// The rules in two columns: on one page, in the largest text that fits, or else on as many as they need.
#import "style.typ": *
#import "sheet.typ": *
#import "cover.typ": bullet, credits
#import "dice.typ": die
#import "pictures.typ": room-sprite, sprite

#let (header, footer, gutter) = (17mm, 12mm, 7mm)
#let (width, height) = ((area.width - gutter) / 2, area.height - header - footer)

#let item(entry, number) = {
  let words = {
    if entry.name != "" { lead-in(entry.name) }
    entry.text
  }
  if entry.picture != none {
    let is-die = entry.picture.drawing.starts-with("die/") and entry.name == "" and data.dice != (6,)
    let is-new-room = kit.game == "kitchen" and entry.picture.drawing == ""
    let draw = if is-new-room { room-sprite } else { sprite }
    let picture = if is-die { die(data.dice.first(), 2.3em) } else { draw(entry.picture, 2.3em) }
    captioned(level: if entry.text.len() > 250 { top } else { horizon }, ((picture, words),))
  } else if number != none {
    captioned(((pad(x: 0.3em, badge(str(number), side: 1.7em)), words),))
  } else {
    bullet(words)
  }
}

#let section(part) = {
  block(sticky: true, headline(part.title))
  for (number, entry) in part.items.enumerate(start: 1) {
    // A rule stays in one column, unless it is long enough to leave a large gap.
    block(above: 0.85em, breakable: entry.text.len() > 500, item(entry, if part.steps { number }))
  }
}

#let head-and-foot = {
  title-bar(t("print.rules.title"), header)
  at(margin, paper.height - margin - footer + 4mm, fitted(area.width, footer - 2mm, 8.5pt, credits))
}

#let end = [#metadata(none) <end-of-rules>]

#let rules-pages() = context {
  let sections = data.sections.map(section)
  let column(size, parts) = block(width: width, text(size: size, parts.join(v(1.5em))))
  // How many sections go in the left column, and how tall the taller column then is.
  let balance(size) = {
    let heights = sections.map(part => measure(column(size, (part,))).height + 1.5 * size)
    let splits = range(1, heights.len()).map(count => (
      count: count,
      height: calc.max(heights.slice(0, count).sum(), heights.slice(count).sum()) - 1.5 * size,
    ))
    splits.sorted(key: split => split.height).first()
  }
  let fits(size) = balance(size).height <= height
  if fits(8pt) {
    let size = largest(12pt, fits, least: 8pt)
    let count = balance(size).count
    sheet(t("print.rules.title"), {
      head-and-foot
      at(margin, margin + header, column(size, sections.slice(0, count)))
      at(margin + width + gutter, margin + header, column(size, sections.slice(count)))
      end
    })
  } else {
    page(
      margin: (x: margin, top: margin + header, bottom: margin + footer),
      background: edges(t("print.rules.title")) + head-and-foot,
      text(size: 9pt, columns(2, gutter: gutter, sections.join(v(1.5em, weak: true)) + end)),
    )
  }
}
