"""The Wasp pack."""
