"""How the greedy seat plays, and what guides the search."""
