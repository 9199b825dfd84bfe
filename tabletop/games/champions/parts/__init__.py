"""What the state is made of, and the events that change it."""
