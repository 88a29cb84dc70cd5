"""Classes, their pupils and their work; challenges; and which decisions came by an import."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("learners", sa.Column("pupil_code", sa.Text))
    op.create_index("one_learner_per_pupil_code", "learners", ["pupil_code"], unique=True)
    op.add_column("games", sa.Column("task", sa.Text))
    op.add_column("games", sa.Column("challenge", sa.Text))
    op.create_index("games_by_challenge", "games", ["challenge", "learner_id"])
    op.add_column("decisions", sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false()))
    # Only a game that was begun on this site says which one it follows.
    op.execute(
        "UPDATE decisions SET imported = TRUE WHERE game_id IN (SELECT id FROM games WHERE follows IS NULL)"
    )
    op.create_table(
        "classes",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("teacher_id", sa.Integer, sa.ForeignKey("learners.id", ondelete="CASCADE"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("code", sa.Text, nullable=False),
        sa.UniqueConstraint("code", name="one_class_per_code"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "pupils",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
        sa.Column("learner_id", sa.Integer, sa.ForeignKey("learners.id", ondelete="CASCADE"), nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("joined_at", sa.Double, nullable=False),
        sa.Column("code_renewable", sa.Boolean, nullable=False),
        sa.UniqueConstraint("learner_id", "class_id", name="one_place_in_a_class"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "assignments",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("class_id", sa.Integer, sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
        sa.Column("task", sa.JSON, nullable=False),
        sa.Column("set_at", sa.Double, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "wrong_guesses",
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("browser_hash", sa.Text, nullable=False),
        sa.Column("address_hash", sa.Text, nullable=False),
    )
