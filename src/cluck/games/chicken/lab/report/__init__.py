"""The report on a variant of Chicken Chicken: rounds and games, their totals, and what those say."""
