"""Tells a shared site's visitors from the computer's own learners, and gives each move its local time."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_IS_A_PUPIL = "id IN (SELECT learner_id FROM pupils)"
_TEACHES = "id IN (SELECT teacher_id FROM classes)"


def upgrade() -> None:
    for flag in ("is_visitor", "waits_there", "code_from_teacher"):
        op.add_column("learners", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    for text in ("left_on", "first_zone", "unfinished_work"):
        op.add_column("learners", sa.Column(text, sa.Text))
    for table in ("moves", "decisions"):
        op.add_column(table, sa.Column("utc_offset", sa.SmallInteger))
    op.add_column("wrong_guesses", sa.Column("code_hash", sa.Text))
    # Nothing says which codes a teacher has seen, so any might have been.
    op.execute("UPDATE learners SET code_from_teacher = TRUE WHERE pupil_code IS NOT NULL")
    _give_every_pupil_a_code()
    _mark_visitors()


def _give_every_pupil_a_code() -> None:
    connection = op.get_bind()
    without = sa.text(f"SELECT id FROM learners WHERE pupil_code IS NULL AND {_IS_A_PUPIL}")
    for learner in connection.scalars(without).all():
        code = "".join(secrets.choice("0123456789ABCDEFGHJKMNPQRSTVWXYZ") for _ in range(8))
        connection.execute(
            sa.text("UPDATE learners SET pupil_code = :code WHERE id = :id"), {"code": code, "id": learner}
        )


def _mark_visitors() -> None:
    """Where everyone came by a browser and only one of them can be the owner, that one stays the owner."""
    op.execute(
        "UPDATE learners SET is_visitor = TRUE WHERE browser_hash IS NOT NULL OR recovery_hash IS NOT NULL "
        f"OR pupil_code IS NOT NULL OR {_TEACHES}"
    )
    could_be_the_owner = f"pupil_code IS NULL AND ({_TEACHES} OR id IN (SELECT learner_id FROM games))"
    op.execute(
        f"UPDATE learners SET is_visitor = FALSE WHERE {could_be_the_owner} "
        f"AND (SELECT count(*) FROM learners WHERE {could_be_the_owner}) = 1 "
        "AND NOT EXISTS (SELECT 1 FROM learners WHERE NOT is_visitor)"
    )
