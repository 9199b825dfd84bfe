"""The Quicksilver pack."""
