"""Computer players. Each is handed one seat's view and nothing else."""
