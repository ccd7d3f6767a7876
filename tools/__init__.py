"""For working on Cluck. None of it is installed."""
