"""Awardn't the Gatherin't: three lanes, stacked creatures, and a library for a life."""
