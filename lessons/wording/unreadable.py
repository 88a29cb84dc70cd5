"""What is said of stored games and settings that can't be read."""

from lessons.wording.numbers import plural


def kept_aside(count: int) -> str:
    kept = "It is kept as it is" if count == 1 else "They are kept as they are"
    return (
        f"{plural(count, 'stored game')} can't be read. {kept}, but left out of progress, review and backups."
    )


def usual_settings_used(problem: str) -> str:
    return f"A stored setting can't be read, so the usual one stands in ({problem})."


def last_game_unreadable(problem: str) -> str:
    return (
        "Your last game here can't be read, so it can't go on. It is kept as it is, and the rest of your "
        f"record is safe. The cause: {problem.rstrip('.')}."
    )
