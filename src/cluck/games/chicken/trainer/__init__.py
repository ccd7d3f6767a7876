"""The counting trainer."""
