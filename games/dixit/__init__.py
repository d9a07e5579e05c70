"""Astrological Dixit."""
