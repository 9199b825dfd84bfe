"""The Drax pack."""
