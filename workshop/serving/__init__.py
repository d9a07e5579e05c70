"""Running the app: the data folder, the gateway in front of Django, and who is let in."""
