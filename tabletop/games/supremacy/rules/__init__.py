"""The rules of a match."""
