"""The record book: who has played whom, at what, and how it ended. `docs/records.md` describes it."""
