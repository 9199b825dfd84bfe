"""The screens that only a guest has."""
