"""Serves the app: starts it, decides which requests to answer, and tunes the process."""
