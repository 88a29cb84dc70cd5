"""A table for friends: who sits there, how its hands are played, and each player's own record of it."""
