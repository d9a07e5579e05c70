"""What happened in a game of Zodiac."""
