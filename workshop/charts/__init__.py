"""Births and their charts: reading a date, a time and a place, casting, and the wheel."""
