"""What a player may know, and what the table tells them of it."""
