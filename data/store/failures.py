"""Puts a database's failure into plain words."""

from sqlalchemy.exc import DBAPIError

from data.errors import StoreError

UNTOUCHED = "It has not been changed."
_LOCKED = "is locked by another program. Close that program and try again."

# PostgreSQL's codes, which are the same in every language.
_CAUSES_BY_STATE = {
    "55P03": _LOCKED,
    "42501": (
        "does not let this user create or use the trainer's tables. Make the user its owner, or grant "
        "CREATE on the schema and all rights on any tables in it."
    ),
    "3F000": (
        "has no schema in which this user can create tables. Create the one that search_path names, and "
        "grant the user USAGE and CREATE on it."
    ),
    "25006": "is read-only for this user, as a replica is. Name one that can be written.",
}

# SQLite's errors, and those of a connection that was never made, by the words that they may hold.
_CAUSES_BY_WORDS = {
    ("unsupported startup parameter",): (
        "is behind a pooler that refuses the URL's options. Set them with ALTER ROLE instead."
    ),
    ("invalid connection option", "configuration parameter", "value for parameter", "bad value for"): (
        "can't be opened with the options in its URL. Check their names and values."
    ),
    ("locked",): _LOCKED,
    ("disk is full", "no space left", "disk i/o error"): (
        "can't be written: the disk is full or failing. Free some space and try again."
    ),
    ("readonly", "read-only", "unable to open"): (
        "can't be opened for writing. Check that the file and its folder are not read-only."
    ),
    ("not a database", "malformed"): (
        f"is damaged, or is not a database. {UNTOUCHED} Move it aside, or name another with --database."
    ),
    ("password", "does not exist", "no such database", "permission denied for", "not permitted", "pg_hba"): (
        "refused the connection. Check its name, the user and the password."
    ),
    ("connect",): "can't be reached. Check that its server is running, and try again.",
}


def as_store_error(error: Exception) -> StoreError:
    from_driver = error.orig if isinstance(error, DBAPIError) else error
    said = str(from_driver).lower()
    by_words = (cause for signs, cause in _CAUSES_BY_WORDS.items() if any(sign in said for sign in signs))
    by_state = _CAUSES_BY_STATE.get(getattr(from_driver, "sqlstate", ""))
    return StoreError(f"The database {by_state or next(by_words, 'gave an error. Try again.')}")
