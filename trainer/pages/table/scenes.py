from engine.cards.rules import Rules
from engine.table.betting import Verb
from engine.table.play import Phase
from lessons.modes.ladder import RUNGS
from lessons.modes.match import TableGame
from lessons.modes.match_setup import GAMES, lineup_name
from lessons.stored.events import Next, Start
from lessons.wording.numbers import ordinal
from lessons.wording.table_talk import short_stack, stakes_in_words
from trainer.felt.inputs import button, link, primary
from trainer.felt.nodes import Child, Node, Scene, actions, cheer, details, el, note, table
from trainer.pages.table.choices import main_choices, more_choices
from trainer.pages.table.felt import (
    hand_so_far,
    just_now,
    rankings,
    replay_button,
    result_of,
    turn_controls,
    what_is_asked,
)
from trainer.pages.table.hand_review import coach_notes, step_through, worst_miss
from trainer.pages.table.hints import TableHint, table_hint
from trainer.pages.table.ladder import ladder, rung_played, rung_title
from trainer.pages.table.match_review import (
    accuracy,
    costliest_line,
    folded_review,
    how_it_went,
    to_learn_from,
    try_them_all,
)
from trainer.parts.controls import footer, hint_button
from trainer.parts.seats import own_cards, table_top

_WON = "You win the match!"


def invitation(last: TableGame | None, rules: Rules, climbed: int, last_review: Child = None) -> Scene:
    """Returns the start screen, with the choices of the last match, and the ladder."""
    felt = el(
        ".felt",
        el("h1", "The table"),
        main_choices(last),
        actions(primary("Sit down", Start())),
        details("Players, hands, stacks and blinds", el(".stack", more_choices(last))),
        note(f"Points are only a score. {rules.label}. ", link("Change", "settings")),
    )
    return Scene(el(".stack", felt, ladder(climbed), last_review), "invitation")


def last_match(game: TableGame, match_id: int) -> Node:
    return folded_review(f"Your last match. {_how_it_ended(game)}", game.decided, match_id)


def _footer(game: TableGame) -> Node:
    setup = game.setup
    stakes = stakes_in_words(game.hand.play.stakes) if game.match.has_betting else GAMES[setup.kind].name
    openers = ", jacks or better" if game.match.stakes.openers else ""
    who = f"Rung {setup.rung} of {len(RUNGS)}" if setup.rung else lineup_name(setup.level)
    about = f"{stakes}{openers}. {who}. {game.match.rules.label}."
    if game.last_hand and game.match.actor is None:
        return note(about)
    return footer(about, "Leave the match")


def _note_on_the_hand(game: TableGame) -> Node | None:
    said = short_stack(game.view.play, game.names, game.view.position)
    if game.setup.rung and game.deals == 1:
        name = RUNGS[game.setup.rung - 1].name
        said = f"Watch how {name} bets and draws. Your decisions climb, not your points."
    return note(said) if said else None


def _frames(game: TableGame) -> list[Node]:
    """Draws each step since the learner last looked, but for the latest. The browser plays them in turn."""
    frames = []
    for step in range(game.seen, len(game.states) - 1):
        seen = game.seen_at(step)
        talk = el(".talk", el("p", just_now(seen.hand, game.names)))
        skip = actions(el("button.action", "Skip", el("kbd", "any key", aria_hidden="true")))
        fresh = step == game.seen and (not step or game.moves[step - 1].verb == Verb.DRAW)
        felt = el(".felt.table", table_top(seen, game.seat_names), own_cards(seen, fresh=fresh), talk, skip)
        frames.append(el(".beside", felt, rankings(seen.hand)))
    return frames


def turn(game: TableGame) -> Scene:
    """Returns the scene for the learner's turn to bet or draw."""
    view, seen = game.view, game.seen_at()
    hint = table_hint(view, game.advice) if game.hint_shown else TableHint()
    told, ask = just_now(view, game.names), what_is_asked(view, hint)
    felt = el(
        ".felt.table",
        table_top(seen, game.seat_names),
        own_cards(seen, markable=view.play.phase == Phase.DRAW, framed=hint.keep, fresh=not game.moves),
        el(".talk", el("p", told, " ", el("b", ask)), _note_on_the_hand(game)),
        turn_controls(view, hint, hint_button(game.hint_shown)),
    )
    below = el(".stack", hand_so_far(view, game.names), _footer(game))
    return Scene(
        el(".beside", el(".stack", felt, hint.numbers), rankings(view), below),
        f"{game.deals}:{len(game.moves)}",
        f"{told} {ask}",
        frames=_frames(game),
    )


def hand_over(game: TableGame) -> Scene:
    """Returns the scene for a finished hand: who won and why, and the coach's notes."""
    seen = game.seen_at()
    miss = worst_miss([each for each in game.decided if each.deal == game.deals])
    talk, said = result_of(seen, game.names, miss)
    buttons = [
        primary("Review the match" if game.last_hand else "Next hand", Next()),
        replay_button(is_replaying=game.reviewing),
    ]
    body = step_through(game) if game.reviewing else [table_top(seen, game.seat_names), own_cards(seen), talk]
    felt = el(".felt.table", body, actions(buttons))
    notes = coach_notes(
        (game.seen_at(step).hand, move.action, judged)
        for step, (move, judged) in enumerate(zip(game.moves, game.judgements, strict=True))
        if judged
    )
    tree = el(".beside", el(".stack", felt, notes), rankings(seen.hand), _footer(game))
    return Scene(tree, f"{game.deals}:over", said, frames=_frames(game))


def _how_it_ended(game: TableGame) -> str:
    scores, place = game.match.scores, game.place_of(game.seat)
    if not game.finished:
        return "You left the match"
    if game.setup.rung:
        return rung_title(game)
    if scores.count(scores[game.seat]) > 1:
        return f"You share {ordinal(place)} place"
    return _WON if place == 1 else f"You finish {ordinal(place)} of {len(scores)}"


def standings(game: TableGame, match_id: int, climbed: int) -> Scene:
    """Returns the scene for the end of a match: the final places, and a review of the learner's play."""
    scores, title = game.match.scores, _how_it_ended(game)
    if game.setup.rung and game.finished:
        felt = el(".felt", rung_played(game), costliest_line(game.decided))
        choices = main_choices(game), more_choices(game), actions(button("Sit down", Start()))
        other = el(".felt.slim", details("Play another game", el(".stack", choices)))
        return Scene(el(".stack", felt, to_learn_from(game.decided, match_id), other), "standings", title)

    def row(seat: int) -> list[Child]:
        name = game.seat_names[seat]
        return [str(game.place_of(seat)), el("b", name) if seat == game.seat else name, str(scores[seat])]

    rows = map(row, sorted(range(len(scores)), key=lambda seat: -scores[seat]))
    chart = how_it_went(game.decided, game.scores, game.match.played, has_betting=game.match.has_betting)
    headings = "Place", "Player", "Points" if game.match.has_betting else "Hands won"
    felt = el(
        ".felt",
        cheer(title) if title == _WON else el("h1", title),
        None if game.seat in game.match.playing else note("You ran out of points."),
        accuracy(game.decided),
        costliest_line(game.decided),
        actions(primary("Play again", Start()), try_them_all(game.decided, match_id)),
        el(".halves", chart, el(".panel", table(headings, rows, ".words"))) if game.match.played else None,
        details("Change the match", el(".stack", main_choices(game), more_choices(game))),
    )
    return Scene(
        el(".stack", felt, to_learn_from(game.decided, match_id), ladder(climbed)), "standings", title
    )
