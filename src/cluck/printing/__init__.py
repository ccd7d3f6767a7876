"""Print-and-play kits, as PDFs. Python gathers the words and pictures, and typst lays them out.

`kit` has what a person can ask for, and what a game must supply in its own `kit/` folder.
`contents` gathers all that goes on the pages, with the help of `artwork`, `pictures` and `playtest`.
`pdf` hands that to typst, with the `fonts` that it needs.
`layout/` has the typst files that kits share: sheets, cards, the cover, the rules and the playtest sheet.
"""
