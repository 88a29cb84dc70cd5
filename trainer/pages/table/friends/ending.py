"""The end of a match with friends: the standings, who decided best, and the player's own review."""

from engine.cards.names import listed
from lessons.modes.friends.record import FriendsMatch
from lessons.modes.friends.standings import best_deciders, by_points
from lessons.stored.events import Leave
from lessons.stored.friends import PlayAgain
from lessons.wording.numbers import percent, plural, signed
from trainer.felt.inputs import button, primary
from trainer.felt.nodes import Child, Node, Scene, actions, cheer, el, note, table
from trainer.pages.table.friends.company import Seated, company
from trainer.pages.table.match_review import accuracy, how_it_went, to_learn_from, try_them_all
from trainer.parts.moments import ABOUT_PEOPLE


def _title(label: str, names: list[str], why: str) -> Node:
    return el(".panel", note(label), el("h2", listed(names)), note(why))


def _titles(me: Seated) -> Child:
    players, names = me.table.players, me.table.names_for(me.seat)
    deciders, winners = best_deciders(players), [seat for place, seat in by_points(players) if place == 1]
    found = []
    if deciders:
        share = percent(players[deciders[0]].right / players[deciders[0]].decisions, 0)
        found.append(
            _title("Decided best", [names[seat] for seat in deciders], f"{share} right, without a hint.")
        )
    if winners:
        luck = f"Won the most. Over {plural(me.table.match.played, 'hand')}, that is mostly luck."
        found.append(_title("Ran best", [names[seat] for seat in winners], luck))
    return el(".titles", found)


def standings(me: Seated, own: tuple[int, FriendsMatch] | None) -> Scene:
    """Returns the end of a match with friends: the places, who decided best, and the player's own review.

    `own` is the id and the replayed game of the player's record of the match, if they have one.
    """
    players, names, has_betting = me.table.players, me.table.names_for(me.seat), me.table.match.has_betting

    def row(place: int, seat: int) -> list[Child]:
        player = players[seat]
        net = signed(player.net, 0) if has_betting and player.net else str(player.net)
        return [str(place), el("b", names[seat]) if seat == me.seat else names[seat], net]

    headings = "Place", "Player", "Points won" if has_betting else "Hands won"
    rows = [row(*each) for each in by_points(players)]
    again = primary("Play again", PlayAgain())
    if not me.is_host:
        again = note(f"{me.host_name} can start another match.")
    decided_best = me.seat in best_deciders(players)
    title = "You decided best!" if decided_best else "The match is over"
    felt = el(
        ".felt",
        cheer(title) if decided_best else el("h1", title),
        _titles(me),
        el(".panel.form", table(headings, rows, ".words")) if rows else None,
        actions(again, button("Leave the table", Leave())),
    )
    return Scene(
        el(".stack", felt, _own_review(*own, has_betting) if own else None, company(me)), "standings", title
    )


def _own_review(match_id: int, match: FriendsMatch, has_betting: bool) -> Child:
    if not match.decided:
        return None
    felt = el(
        ".felt.slim",
        el("h2", "Your review"),
        note("Only you see this."),
        accuracy(match.decided),
        actions(try_them_all(match.decided, match_id)),
    )
    chart = how_it_went(match.decided, match.scores, len(match.scores) - 1, has_betting=has_betting)
    return [
        el(".halves", felt, chart),
        to_learn_from(match.decided, match_id),
        note(ABOUT_PEOPLE) if has_betting else None,
    ]
