"""What a learner is told about a keep."""
