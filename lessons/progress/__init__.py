"""The figures of the progress page, from a table of decisions."""
