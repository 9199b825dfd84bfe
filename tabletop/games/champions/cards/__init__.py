"""What each card does, its wording, and the Core Set as a collection."""
