"""Chicken in the Kitchen's print-and-play kit.

`contents` gathers the board and what the reminder cards tell. `pages.typ` lists the pages, which use the
layout that kits share in `cluck.printing`. `board.typ` puts the drawing of `house.typ` and `furniture.typ`
on one sheet or four. `pieces.typ` has the pawns, eggs and reminders, and `dice.typ` the unusual dice.
`own_pieces` has the cards and tokens that a variant adds.
`images.typ` has the pieces as images.
"""
