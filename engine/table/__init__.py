"""Playing against others. Within a hand, position 0 is left of the dealer and the last one deals."""
