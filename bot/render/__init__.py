"""Turns what a player may see into screens: text, and the actions on offer."""
