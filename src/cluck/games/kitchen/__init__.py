"""Chicken in the Kitchen, by Tyler and Rebecca Stalbaum (Sourdough Games)."""
