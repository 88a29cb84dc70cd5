from lessons.modes.practice import Run
from trainer.felt.nodes import Node, el
from trainer.parts.controls import status


def run_status(run: Run) -> Node:
    return status(
        f"Hand {run.number + 1} of {run.length}",
        [played.decision.right for played in run.played],
        run.length,
        ["Score ", el("b.score", f"{run.total:,}")],
        asking=not run.swapped,
    )
