"""The report on a variant of the Kitchen: batches of games, their totals, and what those say."""
