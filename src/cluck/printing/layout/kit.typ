// A whole kit. Every page is upright, so that a printer's usual two-sided setting is the right one.
#import "style.typ": *
#import "playtest.typ": playtest-sheet
#import "sheet.typ": sheet
#import kit.game + ".typ": pages

#set document(title: title, author: "Cluck", date: none)
#set page(width: paper.width, height: paper.height, margin: 0mm)
#set text(font: ("Nunito", "OpenMoji"), size: 10pt, fill: dark, lang: kit.lang, hyphenate: false)
#set par(leading: 0.48em, spacing: 1.1em)
#set block(spacing: 0pt)
#let long-word = regex("[\\S--\\p{Extended_Pictographic}]{14,}")
#show: body => if data.own_texts.values().any(words => words.contains(long-word)) {
  show long-word: broken-if-too-wide
  body
} else { body }

#pages()
#if kit.playtest {
  // The page before it is cut up, so this must not be on its back.
  if kit.backs { sheet(t("print.duplex.blank"), none) }
  playtest-sheet()
}
