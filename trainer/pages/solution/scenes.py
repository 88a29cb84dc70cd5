from engine.cards.names import sentence_case
from engine.solver.solution import Solution
from engine.table.betting import Action, Verb
from engine.table.lines import next_moves
from engine.table.play import Phase, Play
from lessons.coach.solved_game import Survey, first_players_wins, is_seldom_reached, range_of, survey
from lessons.stored.betting import StartBetting
from lessons.wording.numbers import about
from lessons.wording.table_talk import deed
from trainer.felt.inputs import link
from trainer.felt.nodes import Child, Node, Scene, actions, details, el, note
from trainer.pages.solution.own_hand import SEATS, own_hand
from trainer.pages.solution.pictures import MoveLabel, kinds_by_move, range_chart, share_text, swatch
from trainer.parts.solution_address import SpotChoice

_HOW = (
    "A computer solved our game for two, under Standard rules. Each bar shows how often a hand makes "
    "each move. A split bar means that it mixes them, to give nothing away.",
    "A worth is in points from here on, so a fold is worth 0. All are estimates: the solution treats the two "
    "hands as independent, and with a real deck it gives away about a third of a point a hand.",
)
_DRAWS_TALK = (
    "A draw also sends a message. So the solution may keep a kicker to look stronger, or break a full house "
    "to look weaker. The plain keep is always fine."
)


def spot(choice: SpotChoice, solution: Solution) -> Scene:
    """Shows one point in a hand of the solved game: the moves so far, and how each kind of hand plays on."""
    play = choice.play
    rare = "The solution seldom gets here, so these figures are rough."
    warning = el("p.other-rules", rare) if is_seldom_reached(play, solution) else None
    if play.actor is None:
        title, body = _ending(play, solution), _ended(choice, solution)
    else:
        title = f"{SEATS[play.actor]} to {'draw' if play.phase == Phase.DRAW else 'act'}"
        body = _to_act(choice, survey(play, solution), solution)
    felt = el(
        ".felt.solution",
        el("h1", "The solved game"),
        _trail(choice),
        el(".status", el("span", play.phase.capitalize()), el("span.pot", "Pot ", el("b", str(play.pot)))),
        el("h2", title),
        warning,
        body,
        details("How to read this", el(".talk", (note(words) for words in _HOW))),
    )
    return Scene(felt, str(choice), title)


def _to(choice: SpotChoice, label: Child, style: str = "") -> Node:
    return link(label, "solution", style, query=choice.query)


def _trail(choice: SpotChoice) -> Node:
    if not choice.line:
        return el(
            "p", "What a perfect player does with every hand, against one opponent. Tap a move to go on."
        )
    steps = (
        _to(choice.back_to(choice.line[: place + 1]), f"{SEATS[turn.position]} {deed(turn.action)}")
        for place, turn in enumerate(choice.play.turns)
    )
    return el("nav.trail", _to(choice.back_to(""), "The deal"), steps, aria_label="The hand so far")


def _moves(play: Play) -> list[MoveLabel]:
    def move(letter: str, action: Action) -> MoveLabel:
        label = sentence_case(deed(action, third_person=False))
        word = action.verb.capitalize() if action.verb != Verb.DRAW else label if action.amount else "Pat"
        return MoveLabel(letter, label, word)

    return [move(letter, action) for letter, action in next_moves(play).items()]


def _to_act(choice: SpotChoice, found: Survey, solution: Solution) -> list[Child]:
    play, seat = choice.play, found.spot.seat
    moves = _moves(play)
    onward = []
    for move, share in zip(moves, found.mix, strict=True):
        label: Child = [swatch(move), move.label, el("span.note", share_text(share))]
        onward.append(_to(choice.after(move.letter, solution), label, ".action"))
    theirs = range_chart(
        f"What the {SEATS[1 - seat].lower()} holds by now", range_of(play, 1 - seat, solution)
    )
    drill = link("Drill this spot", "betting", ".action.primary", start=StartBetting(line=choice.line))
    back = _to(choice.back_to(choice.line[:-1]), "‹ One step back", ".action") if choice.line else None
    return [
        el(".actions.moves", onward),
        own_hand(choice, solution),
        note(_DRAWS_TALK) if play.phase == Phase.DRAW else None,
        el(".halves", kinds_by_move(found.rows, moves), theirs),
        actions(drill, back),
    ]


def _ending(play: Play, solution: Solution) -> str:
    if play.phase == Phase.SHOWDOWN:
        return f"The first player takes the pot {about(first_players_wins(play, solution))} of the time"
    return f"The {SEATS[play.live[0]].lower()} takes the pot"


def _ended(choice: SpotChoice, solution: Solution) -> list[Child]:
    panels = (
        range_chart(f"What the {name.lower()} held", range_of(choice.play, seat, solution))
        for seat, name in enumerate(SEATS)
    )
    again = _to(choice.back_to(""), "Back to the deal", ".action.primary")
    return [own_hand(choice, solution), el(".halves", panels), actions(again)]
