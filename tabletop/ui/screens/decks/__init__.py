"""A player's decks, and the deck builder."""
