"""The Captain America pack."""
