"""Pushing screens to browsers."""
