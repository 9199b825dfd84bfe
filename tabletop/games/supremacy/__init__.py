"""Supremacy: rugby between two armies, on a hex pitch."""
