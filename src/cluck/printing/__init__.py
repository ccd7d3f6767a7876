"""Print-and-play kits, as PDFs and as images. Python gathers the words and pictures, and typst lays them out.

`kit` has what a person can ask for, and what a game must supply in its own `kit/` folder.
`contents` gathers all that goes on the pages, with `artwork`, `pictures`, `own_pictures` and `playtest`.
`order` has what a typesetter is given. `typesetter` is the installed one, with the `fonts` that it needs.
`packing` makes one file of what comes back, and `tabletop` the saved object for Tabletop Simulator.
`layout/` has the typst files that kits share: sheets, cards, images, the cover, rules and playtest sheet.
"""
