"""What happened at the table, in words."""

from collections.abc import Sequence

from engine.cards.names import listed, showdown_call
from engine.cards.showdown import showdown
from engine.strategy.words import COUNTS
from engine.table.betting import Action, Verb
from engine.table.match_view import MatchView
from engine.table.play import Phase, Play, Turn
from lessons.wording.names import isolated
from lessons.wording.numbers import plural

YOU = "You"
COMPUTER_NAMES = ("Fox", "Owl", "Bear", "Hare", "Lynx", "Crow", "Otter", "Wolf", "Seal", "Wren")


def deed(action: Action, *, third_person: bool = True) -> str:
    """Words an action in the present tense: `raises to 20`, or `raise to 20`."""
    if action.verb == Verb.DRAW:
        verb, rest = ("draw", f" {action.amount}") if action.amount else ("stand", " pat")
    else:
        amounts = {Verb.OPEN: " for {:,}", Verb.RAISE: " to {:,}", Verb.CALL: " {:,}"}
        verb, rest = action.verb, amounts.get(action.verb, "").format(action.amount)
    return f"{verb}s{rest}" if third_person else f"{verb}{rest}"


def names_seen_from(own: int, count: int) -> list[str]:
    """Names the seats of a table of computer players, for the one person who sits there.

    >>> names_seen_from(1, 3)
    ['Fox', 'You', 'Owl']
    """
    return [*COMPUTER_NAMES[:own], YOU, *COMPUTER_NAMES[own : count - 1]]


def does(name: str, verb: str, *, is_you: bool = False) -> str:
    """Puts a name with its verb: `Fox wins`, or `You win`."""
    return f"{YOU} {verb}" if is_you else f"{isolated(name)} {verb}s"


def told(turn: Turn, names: Sequence[str], you: int | None = None) -> str:
    """Tells one turn. `names` is by position, and `you` is the reader's position if they are playing."""
    if turn.position == you:
        return f"{YOU} {deed(turn.action, third_person=False)}"
    return f"{names[turn.position]} {deed(turn.action)}"


def story(play: Play, names: Sequence[str], you: int | None = None) -> list[str]:
    """Tells the hand so far, with a line for each round of betting and one for the draw."""
    lines = []
    for phase in (Phase.BEFORE, Phase.DRAW, Phase.AFTER):
        if turns := [turn for turn in play.turns if turn.before.phase == phase]:
            deeds = [told(turn, names, you) for turn in turns]
            betting_is_over = phase not in (Phase.DRAW, play.phase)
            if betting_is_over:
                place, back = turns[-1].before.betting.apply(turns[-1].action).uncalled()
                if back:
                    deeds.append(f"{back:,} goes back to {'you' if place == you else names[place]}")
            lines.append(f"{phase.capitalize()}: {'. '.join(deeds)}.")
    return lines


def outcome(view: MatchView, names: Sequence[str]) -> tuple[str, str]:
    """Says who won a finished hand, and why."""
    own, play, winners = view.hand, view.hand.play, view.winners
    if play.phase == Phase.DEAD:
        return "Dead deal", f"Nobody opened, so the pot of {play.pot} stays and everyone antes again."
    who = listed([names[place] for place in winners])
    prize = plural(play.pot, "point") if play.pot else "the hand"
    takes = does(who, "win", is_you=own.position in winners) if len(winners) == 1 else f"{who} share"
    headline = f"{takes} {prize}"
    if play.phase == Phase.UNCONTESTED:
        return headline, "Everyone else folded, so no cards are shown."
    cards = view.turned_over | {own.position: own.cards}
    known = [cards[place] for place in play.live if place in cards]
    call = showdown_call(cards[winners[0]], own.rules)
    if len(known) == 1:
        return headline, f"{call}. Nobody could beat that, so the other cards stay hidden."
    return headline, f"{call}. {showdown(known, own.rules).reason}"


def drew(count: int) -> str:
    return f"drew {count}" if count else "stood pat"


def drawing(count: int) -> str:
    return f"drawing {COUNTS[count]}" if count else "standing pat"


def did(action: Action) -> str:
    """Words an action in the past tense: `raised`, or `drew 2`."""
    if action.verb == Verb.DRAW:
        return drew(action.amount)
    return f"{action.verb.removesuffix('e')}ed"


def short_stack(play: Play, names: Sequence[str], you: int) -> str:
    """Says why a short stack limits the betting, or returns an empty string if none does."""
    betting = play.betting
    place = min(play.live, key=lambda each: betting.stacks[each] + betting.bets[each])
    has = "You have" if place == you else f"{names[place]} has"
    if play.phase == Phase.DRAW:
        is_all_in = play.pot and not betting.stacks[place]
        return f"{has} no points left, so there is no more betting in this hand." if is_all_in else ""
    most = betting.stacks[place] + betting.bets[place]
    if most < betting.high + (betting.fixed or 0):
        return f"{has} only {most} for this round, so nobody may bet more than that."
    return ""
