"""The Doctor Strange pack."""
