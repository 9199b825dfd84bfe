"""Puzzles: the stored positions, what each game asks of its solver, and the search that proves and referees them."""
