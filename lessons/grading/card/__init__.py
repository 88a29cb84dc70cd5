"""The strategy cards that the trainer teaches, and what is told about them."""
