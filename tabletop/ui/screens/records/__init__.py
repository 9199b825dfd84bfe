"""The records, and the lists of saved games."""
