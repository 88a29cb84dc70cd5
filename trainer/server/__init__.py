"""Serving the app: the launch, who is answered, and the process's tuning."""
