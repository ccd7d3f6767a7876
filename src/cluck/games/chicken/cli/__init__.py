"""Chicken Chicken on the command line: its own commands, its options of the shared ones, and its replays."""
