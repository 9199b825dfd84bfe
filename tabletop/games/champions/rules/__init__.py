"""The rules of play. They find what each card does in the tables of `abilities.py`, which `cards/` fills in."""
