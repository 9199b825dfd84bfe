"""What a player may know of a game, and what is told to them from it."""
