"""Marvel Champions, the Core Set: one to four heroes against a villain whom the game runs."""
