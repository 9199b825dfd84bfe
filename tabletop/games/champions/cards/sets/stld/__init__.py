"""The Star-Lord pack."""
