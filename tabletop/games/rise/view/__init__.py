"""What a player may know of a game, and how it is put into words."""
