"""The Hulk pack."""
