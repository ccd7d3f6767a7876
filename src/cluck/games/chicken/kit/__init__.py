"""Chicken Chicken's print-and-play kit.

`contents` says which cards are in the box and what the reference cards tell. `pages.typ` lays out the cover
and the eggs, and `cards.typ` the cards, both with the layout that kits share in `cluck.printing`.
`images.typ` has the cards as images.
"""
