"""The Ant-Man pack."""
