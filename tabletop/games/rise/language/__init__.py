"""The words that Rise's cards are written in, and the text that they give. What they do is among the rules."""
