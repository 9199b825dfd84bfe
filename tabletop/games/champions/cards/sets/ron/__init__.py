"""The Kree Fanatic pack."""
