// A whole kit. Every page is upright, so that a printer's usual two-sided setting is the right one.
#import "style.typ": *
#import "chicken.typ"
#import "kitchen.typ"

#set document(title: t("game." + kit.game), author: "Cluck", date: none)
#set page(width: paper.width, height: paper.height, margin: 0mm)
#set text(font: "Nunito", size: 10pt, fill: dark, lang: kit.lang, hyphenate: false)
#set par(leading: 0.48em, spacing: 1.1em)
#set block(spacing: 0pt)

#if kit.game == "chicken" { chicken.pages() } else { kitchen.pages() }
