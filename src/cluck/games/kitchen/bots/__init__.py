"""The Kitchen's own bots."""
