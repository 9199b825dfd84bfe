"""A game with people at it: seats, stops, undo with consent, and autosave."""
