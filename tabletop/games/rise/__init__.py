"""Rise, a collectible card game in which each player is two Summoners."""
