"""How the greedy and search players choose."""
