"""What players keep: saves and settings."""
