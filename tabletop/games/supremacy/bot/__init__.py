"""How the program plays."""
