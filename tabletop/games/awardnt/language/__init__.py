"""The words that cards are written in. `docs/awardnt-cards.md` lists them, and `resolving.py` carries them out."""
