"""The games that a learner plays. `registry` lists them."""
