"""The Gamora pack."""
