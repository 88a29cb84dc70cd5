"""The `poker-trainer` command."""

from trainer.cli.program import main

__all__ = ["main"]
