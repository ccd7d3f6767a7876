"""Print-and-play kits. Python gathers the cards, board, art and texts; typst lays them out."""
