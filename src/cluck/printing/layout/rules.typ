// The rules on one page, in two columns, in the largest text that fits.
#import "style.typ": *
#import "sheet.typ": *
#import "cover.typ": credits

#let item(entry, number) = {
  let words = {
    if "name" in entry { text(weight: 800, t(entry.name) + ". ") }
    t(entry.text)
  }
  if "art" in entry {
    captioned(((sprite(entry.art, 2.3em), words),))
  } else if number != none {
    captioned(((pad(x: 0.3em, badge(str(number), side: 1.7em)), words),))
  } else {
    grid(columns: (1em, 1fr), pad(top: 0.22em, circle(radius: 0.2em, fill: barn)), words)
  }
}

#let section(part) = {
  headline(t(part.title))
  for (number, entry) in part.items.enumerate(start: 1) {
    v(0.85em)
    item(entry, if "steps" in part { number })
  }
}

#let rules-page() = sheet(t("print.rules.title"), {
  let (header, footer, gutter) = (17mm, 12mm, 7mm)
  let (width, height) = ((area.width - gutter) / 2, area.height - header - footer)
  at(margin, margin, box(width: area.width, height: header - 4mm, stroke: (bottom: 0.6mm + yolk), {
    place(horizon, dy: -1mm, one-line(t("game." + kit.game), 24pt, area.width - 60mm, weight: 900, fill: barn))
    place(horizon + right, dy: -1mm, one-line(t("print.rules.title"), 14pt, 55mm))
  }))
  at(margin, paper.height - margin - footer + 4mm, fitted(area.width, footer - 2mm, 8.5pt, credits))
  context {
    let sections = data.rules.filter(part => part.title != "rules.title.credits").map(section)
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
    let size = largest(12pt, size => balance(size).height <= height)
    let count = balance(size).count
    at(margin, margin + header, column(size, sections.slice(0, count)))
    at(margin + width + gutter, margin + header, column(size, sections.slice(count)))
  }
})
