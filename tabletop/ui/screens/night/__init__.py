"""Game night: setting a series up, and its scoreboard."""
