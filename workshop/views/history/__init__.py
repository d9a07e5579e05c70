"""Looking back: a session's history, notes, recaps, the atlas and the session list."""
