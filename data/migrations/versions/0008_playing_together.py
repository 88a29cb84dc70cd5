"""Adds tables for friends, classes' live rounds, and pupils who are added by name."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    for flag in ("is_friend", "is_unclaimed"):
        op.add_column("learners", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_table(
        "live_rounds",
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("answers", sa.Integer, nullable=False),
        sa.Column("moved_at", sa.Double, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
    )
    op.create_table(
        "live_answers",
        sa.Column("pupil_id", sa.Integer, sa.ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("response", sa.JSON, nullable=False),
    )
    op.create_table(
        "friends_tables",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("turn", sa.Integer, nullable=False),
        sa.Column("touched_at", sa.Double, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.UniqueConstraint("code", name="one_table_per_code"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "table_seats",
        sa.Column(
            "learner_id", sa.Integer, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column(
            "table_id", sa.Integer, sa.ForeignKey("friends_tables.id", ondelete="CASCADE"), nullable=False
        ),
        sa.Column("heard_at", sa.Double, nullable=False),
    )
    op.create_index("seats_by_table", "table_seats", ["table_id"])
