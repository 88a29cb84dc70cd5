"""The files that come with the trainer, each beside the module that loads it."""
