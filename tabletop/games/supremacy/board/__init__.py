"""What lies on the table for all to see: the pitch, the armies, the dice, and their numbers."""
