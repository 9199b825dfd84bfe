"""The strategy deck."""
