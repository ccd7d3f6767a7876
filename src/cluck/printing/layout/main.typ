// A whole kit. Every page is upright, so that a printer's usual two-sided setting is the right one.
//
// order.py puts this folder at /printing/layout/, and the game's own kit/ folder at /kit/.
#import "/kit/images.typ": images
#import "/kit/pages.typ": pages
#import "/printing/layout/playtest.typ": playtest-sheet
#import "/printing/layout/sheet.typ": sheet
#import "/printing/layout/style.typ": *

#set document(title: title, author: "Cluck", date: none)
#set page(width: paper.width, height: paper.height, margin: 0mm)
#set text(font: ("Nunito", "OpenMoji"), size: 10pt, fill: dark, lang: kit.lang, hyphenate: false)
#set par(leading: 0.48em, spacing: 1.1em)
#set block(spacing: 0pt)

// A word that is wider than a whole line would run off it, so it may break after any letter.
#let broken-if-too-wide(word) = box(layout(available => {
  if measure(word).width <= available.width {
    word
  } else {
    word.text.clusters().map(box).join()
  }
}))
#let long-word = regex("[\\S--\\p{Extended_Pictographic}]{14,}")
#let has-long-words = data.own_texts.values().any(words => words.contains(long-word))
#show: body => {
  if not has-long-words { return body }
  show long-word: broken-if-too-wide
  body
}

#if sys.inputs.part == "images" {
  images()
} else {
  pages()
  if kit.playtest {
    // The page before it is cut up, so this must not be on its back.
    if kit.backs { sheet(t("print.duplex.blank"), none) }
    playtest-sheet()
  }
}
