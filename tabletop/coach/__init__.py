"""Hints and reviews. All that is said here is made from redeals, so it holds no secret of the real game."""
