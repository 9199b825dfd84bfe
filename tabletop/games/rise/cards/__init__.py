"""What is printed on the cards, the words that they are written in, and what makes a deck."""
