"""The modes that grade decisions, by the name of their page."""

MODE_NAMES = {
    "practice": "Hand practice",
    "quiz": "Keep quiz",
    "drills": "Ranking drills",
    "course": "Course",
    "review": "Review",
    "table": "The table",
    "hands": "Real hands",
}
