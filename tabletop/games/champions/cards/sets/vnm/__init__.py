"""The Venom pack."""
