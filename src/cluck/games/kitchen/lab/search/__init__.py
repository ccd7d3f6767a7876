"""Ask for a game: a search among boards and eggs to win, under a variant's rooms."""
