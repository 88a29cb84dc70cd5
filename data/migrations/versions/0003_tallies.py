"""A place for what a learner's decisions add up to, so that a page need not read them all."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("learners", sa.Column("edition", sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "tallies",
        sa.Column(
            "learner_id", sa.Integer, sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("edition", sa.Integer, nullable=False),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
