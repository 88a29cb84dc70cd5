"""A place to say that a game can't be read, and whether a learner's games have been checked."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("problem", sa.Text))
    op.add_column("learners", sa.Column("checked", sa.Integer, nullable=False, server_default="0"))
