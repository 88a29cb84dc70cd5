"""Adds the phones that are paired with the computer's own learners."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "phones",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id", ondelete="CASCADE"), nullable=False),
        sa.Column("browser_hash", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("paired_at", sa.Double, nullable=False),
        sa.UniqueConstraint("browser_hash", name="one_learner_per_phone"),
        sqlite_autoincrement=True,
    )
