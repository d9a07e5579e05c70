"""Thin function views, by audience."""
