"""The Kitchen's own bots.

`reference.py` has `random`, `bold` and `wary`, which judge each choice by what it gains at once. `expert/`
plays to win, and also gives the hints.
"""
