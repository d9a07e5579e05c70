"""What the games need of a group: who is who in it, what it has played, and its plan."""
