"""Building a deck, for any game that has a `Collection`, with no screen: changing it, filling it and finding cards."""
