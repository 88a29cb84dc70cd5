"""What is read and written: the learner store, file readers and the shipped files."""
