"""A report on a variant: bots play it, and a page says how it plays and what might be changed.

Start at `measure.measure`, which plays the games and returns `Findings`, and `page.page`, which turns those
into HTML. A game's `Report` (`game_report.py`) has one class for each of the three steps on the way:

1. `Playing`, in `batches.py`: which batches of games to play. Each gives totals.
2. `Analysis`, in `findings.py`: which figures those totals give. A figure (`figure.py`) keeps its sample, and
   `significance.py` decides what it shows beyond the noise.
3. `Prose`, in `prose.py`: what to say of the figures, with `formatting.py` for the reader's language.

A report leads with four measures that every game has (`profile.py`), in plain words (`verdicts.py`) and bars
(`overview.py`). Their minutes go by people's own pace, once that is known (`timing.py`).

A report is on one variant, or on two side by side (`comparison.py`), so each variant is called a side.
`sections.py` and `charts.py` draw the sides, `tags.py` and `html_file.py` write the HTML, and `export.py`
saves the figures for other programs.
"""
