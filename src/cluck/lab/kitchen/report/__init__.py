"""The report on a Kitchen board: batches of games, their totals, figures from those, and a page."""
