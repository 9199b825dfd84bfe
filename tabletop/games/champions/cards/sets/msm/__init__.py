"""The Ms. Marvel pack."""
