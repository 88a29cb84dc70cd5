"""The tables as they are today. A change here needs a migration in `data/migrations/versions`."""

import sqlalchemy as sa

REVISION = "0008"

metadata = sa.MetaData()

learners = sa.Table(
    "learners",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("settings", sa.JSON, nullable=False),
    sa.Column("chosen_at", sa.Double, nullable=False),
    # The `CHECK_NUMBER` under which all their games were last read.
    sa.Column("checked", sa.Integer, nullable=False, server_default="0"),
    # It goes up when their past changes, as by an import. Tallies of an earlier one are void.
    sa.Column("edition", sa.Integer, nullable=False, server_default="0"),
    # The time zone in which they first opened the app. It dates the moves that have no `utc_offset`.
    sa.Column("first_zone", sa.Text),
    # The kind of long work, such as an import, that was begun and has not ended.
    sa.Column("unfinished_work", sa.Text),
    # Whether they came to a shared site, and are none of this computer's own learners.
    sa.Column("is_visitor", sa.Boolean, nullable=False, server_default=sa.false()),
    # Whether they came by a table's link to someone's own computer, and so can't be its owner.
    sa.Column("is_friend", sa.Boolean, nullable=False, server_default=sa.false()),
    # The rest is for a shared site. This is the browser on which they are signed in.
    sa.Column("browser_hash", sa.Text),
    # The browser on which they were signed out, and whether they can sign in there with no code.
    sa.Column("left_on", sa.Text),
    sa.Column("waits_there", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("recovery_hash", sa.Text),
    # Short, and shown to its owner, so it is kept as it is. It brings the record back after signing out.
    sa.Column("pupil_code", sa.Text),
    sa.Column("code_from_teacher", sa.Boolean, nullable=False, server_default=sa.false()),
    # Whether a teacher made the record from a list of names, and nobody has signed in to it yet.
    sa.Column("is_unclaimed", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("one_learner_per_pupil_code", "pupil_code", unique=True),
    sa.UniqueConstraint("browser_hash", name="one_learner_per_browser"),
    sa.UniqueConstraint("recovery_hash", name="one_learner_per_code"),
    sqlite_autoincrement=True,
)

phones = sa.Table(
    "phones",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("learner_id", sa.ForeignKey("learners.id", ondelete="CASCADE"), nullable=False),
    sa.Column("browser_hash", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("paired_at", sa.Double, nullable=False),
    sa.UniqueConstraint("browser_hash", name="one_learner_per_phone"),
    sqlite_autoincrement=True,
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("learner_id", sa.ForeignKey("learners.id", ondelete="CASCADE"), nullable=False),
    sa.Column("uid", sa.Text, nullable=False),
    sa.Column("mode", sa.Text, nullable=False),
    # The uid of the game on screen when this one began, so that a double click begins one game.
    sa.Column("follows", sa.Text),
    sa.Column("started_at", sa.Double, nullable=False),
    sa.Column("setup", sa.JSON, nullable=False),
    sa.Column("result", sa.JSON(none_as_null=True)),
    # Why the game can't be read. It is then kept as it is, and left out of everything.
    sa.Column("problem", sa.Text),
    # The key of the task that it would do, and of the challenge that it is a try at.
    sa.Column("task", sa.Text),
    sa.Column("challenge", sa.Text),
    sa.Index("games_by_challenge", "challenge", "learner_id"),
    sa.UniqueConstraint("learner_id", "uid", name="one_game_per_uid"),
    sa.UniqueConstraint("learner_id", "mode", "follows", name="one_game_follows"),
    sa.Index("games_by_time", "learner_id", "mode", "started_at"),
    sqlite_autoincrement=True,
)
IS_READABLE = games.c.problem.is_(None)
NEWEST_FIRST = games.c.started_at.desc(), games.c.id.desc()

moves = sa.Table(
    "moves",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("turn", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("utc_offset", sa.SmallInteger),
    sa.Column("move", sa.JSON, nullable=False),
)

decisions = sa.Table(
    "decisions",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("turn", sa.Integer, primary_key=True),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("utc_offset", sa.SmallInteger),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("rules", sa.Text, nullable=False),
    sa.Column("pattern", sa.Text, nullable=False),
    sa.Column("grade", sa.Text, nullable=False),
    sa.Column("cards", sa.Text, nullable=False),
    sa.Column("choice", sa.Text, nullable=False),
    sa.Column("answer", sa.Text, nullable=False),
    sa.Column("goal", sa.Text, key="unit", nullable=False),
    sa.Column("opponents", sa.Integer, nullable=False),
    sa.Column("loss", sa.Double, nullable=False),
    sa.Column("hints", sa.Integer, nullable=False),
    sa.Column("retry", sa.Boolean, nullable=False),
    sa.Column("trivial", sa.Boolean, nullable=False),
    sa.Column("seconds", sa.Double),
    sa.Column("final", sa.Text, nullable=False),
    sa.Column("worth", sa.Double),
    sa.Column("par", sa.Double),
    sa.Column("score", sa.Double),
    sa.Column("difficulty", sa.Double),
    # It came from a file, so it counts for no class and no standings.
    sa.Column("imported", sa.Boolean, nullable=False, server_default=sa.false()),
)

# Only a shortcut: any row can be made again from the decisions.
tallies = sa.Table(
    "tallies",
    metadata,
    sa.Column("learner_id", sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("name", sa.Text, primary_key=True),
    sa.Column("edition", sa.Integer, nullable=False),
    sa.Column("body", sa.LargeBinary, nullable=False),
)

classes = sa.Table(
    "classes",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("teacher_id", sa.ForeignKey("learners.id", ondelete="CASCADE"), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("code", sa.Text, nullable=False),
    sa.UniqueConstraint("code", name="one_class_per_code"),
    sqlite_autoincrement=True,
)

pupils = sa.Table(
    "pupils",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("class_id", sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
    sa.Column("learner_id", sa.ForeignKey("learners.id", ondelete="CASCADE"), nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("joined_at", sa.Double, nullable=False),
    # Whether this class's teacher may renew their code, which opens the whole record.
    sa.Column("code_renewable", sa.Boolean, nullable=False),
    sa.UniqueConstraint("learner_id", "class_id", name="one_place_in_a_class"),
    sqlite_autoincrement=True,
)

assignments = sa.Table(
    "assignments",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("class_id", sa.ForeignKey("classes.id", ondelete="CASCADE"), nullable=False),
    sa.Column("task", sa.JSON, nullable=False),
    sa.Column("set_at", sa.Double, nullable=False),
    sqlite_autoincrement=True,
)

# A class has one row, for its latest round. `turn` goes up with each change, and `answers` with each answer.
live_rounds = sa.Table(
    "live_rounds",
    metadata,
    sa.Column("class_id", sa.ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("answers", sa.Integer, nullable=False),
    sa.Column("moved_at", sa.Double, nullable=False),
    sa.Column("is_over", sa.Boolean, nullable=False),
    sa.Column("state", sa.JSON, nullable=False),
)

live_answers = sa.Table(
    "live_answers",
    metadata,
    sa.Column("pupil_id", sa.ForeignKey("pupils.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("response", sa.JSON, nullable=False),
)

# `turn` goes up with each change of `state`.
friends_tables = sa.Table(
    "friends_tables",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("code", sa.Text, nullable=False),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("touched_at", sa.Double, nullable=False),
    sa.Column("is_over", sa.Boolean, nullable=False),
    # It is JSON, as text: it comes back with each seat's row, and is to be parsed only once.
    sa.Column("state", sa.Text, nullable=False),
    sa.UniqueConstraint("code", name="one_table_per_code"),
    sqlite_autoincrement=True,
)

# A learner sits at one table at most.
table_seats = sa.Table(
    "table_seats",
    metadata,
    sa.Column("learner_id", sa.ForeignKey("learners.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("table_id", sa.ForeignKey("friends_tables.id", ondelete="CASCADE"), nullable=False),
    sa.Column("heard_at", sa.Double, nullable=False),
    sa.Index("seats_by_table", "table_id"),
)

# This holds the last few minutes' wrong guesses, at any kind of code.
wrong_guesses = sa.Table(
    "wrong_guesses",
    metadata,
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("browser_hash", sa.Text, nullable=False),
    sa.Column("address_hash", sa.Text, nullable=False),
    sa.Column("code_hash", sa.Text),
)
