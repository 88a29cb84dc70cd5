"""Teaching: grading, explanations, and the games that a learner plays."""
