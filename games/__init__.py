"""The rules, in plain Python: no Django, no I/O, no clock. Chance comes in as an argument."""
