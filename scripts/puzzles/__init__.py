"""Mining puzzles from simulated games, and proving them."""
