"""The rules: how a game is set up, and what each step of it does."""
