"""What the decisions add up to: trends, the review schedule, and what to do next."""
