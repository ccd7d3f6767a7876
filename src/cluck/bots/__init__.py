"""Other people's bots."""
