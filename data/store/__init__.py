"""The database, and a learner's record in it."""
