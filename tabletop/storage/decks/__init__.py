"""Players' decks and card sets."""
