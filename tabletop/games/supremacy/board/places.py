"""What stands on the table for the things that are neither hexes, soldiers nor cards."""

BALL, CLOCK, DISCARDS = "ball", "clock", "discards"
ARMY_SUBJECTS = ("army:0", "army:1")
SCORES = ("score:0", "score:1")
HANDS = ("hand:0", "hand:1")
POSTS = ("posts:0", "posts:1")
"""The H at which each army kicks."""
