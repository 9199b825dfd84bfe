"""The printed cards, and the language that they are written in, which `docs/awardnt-cards.md` describes."""
