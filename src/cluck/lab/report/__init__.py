"""The report on a Kitchen board: a plan of games, their tally, figures from it, and a page from those."""
