"""Exercises, a player's progress through them, and chosen deals."""
