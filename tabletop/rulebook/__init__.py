"""The rule pages, and their search."""
