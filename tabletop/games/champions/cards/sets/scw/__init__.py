"""The Scarlet Witch pack."""
