"""Learning each game's win chance from self-play, and checking it."""
