"""The Thor pack."""
