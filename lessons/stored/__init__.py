"""The whole stored format, as declared types: settings, questions, decisions, and each mode's games."""
