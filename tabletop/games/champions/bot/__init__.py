"""How the greedy and search bots play."""
