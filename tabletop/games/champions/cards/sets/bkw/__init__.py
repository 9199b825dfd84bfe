"""The Black Widow pack."""
