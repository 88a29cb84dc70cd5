"""What each keep of a deal is worth: exact counts of its draws, valued by a goal."""
