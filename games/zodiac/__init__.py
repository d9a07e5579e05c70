"""Zodiac, a shedding game for one 52-card deck."""
