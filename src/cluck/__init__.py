"""Cluck: Chicken Chicken and Chicken in the Kitchen."""
