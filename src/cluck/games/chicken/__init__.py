"""Chicken Chicken, after Poule Poule by Charles Bossart (Oka Luda)."""
