"""A report on a variant: bots play it, and a page says how it plays and what might be changed.

A report is made in three steps, and a game's `Report` (`part.py`) has one class for each:

1. `playing.py`: which batches of games to play. Each gives totals. `measure.py` plays them all.
2. `findings.py`: which figures those totals give. A `figure.py` keeps its sample, and `judge.py` decides
   what it shows beyond the noise.
3. `prose.py`: what to say of the figures, with `texts.py` for the reader's language.

`comparison.py` sets one variant beside another. `sheets.py` and `charts.py` draw that, `page.py` makes it a
page, and `export.py` saves the figures for other programs. `tags.py` and `document.py` write the HTML.
"""
