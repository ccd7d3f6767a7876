"""The game told in words, whatever its variant."""
