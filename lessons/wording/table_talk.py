"""What happened at the table, in words."""

from collections import Counter
from collections.abc import Sequence

from engine.cards.names import listed, showdown_call
from engine.cards.showdown import showdown
from engine.strategy.words import COUNTS
from engine.table.betting import BET_VERBS, Action, Verb
from engine.table.match_view import MatchView
from engine.table.play import Phase, Play, Turn
from engine.table.stakes import Stakes, blind_positions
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
    """Words one turn, as in "Fox raises to 20". `names` is by position, and `you` is the reader's, if any."""
    then, place, action = turn
    is_last_chip = action.verb in (*BET_VERBS, Verb.CALL) and not then.betting.apply(action).stacks[place]
    all_in = ", all in" if is_last_chip and not then.stakes.is_house_limit else ""
    if place == you:
        return f"{YOU} {deed(action, third_person=False)}{all_in}"
    return f"{names[place]} {deed(action)}{all_in}"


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
    """Returns a headline on who won a finished hand, or that it was a dead deal, and the reason."""
    own, play = view.hand, view.hand.play
    if play.phase == Phase.DEAD:
        return "Dead deal", f"Nobody opened, so the pot of {play.pot} stays and everyone antes again."

    def taking(winners: Sequence[int], prize: str) -> str:
        who = listed([names[place] for place in winners])
        takes = does(who, "win", is_you=own.position in winners) if len(winners) == 1 else f"{who} share"
        return f"{takes} {prize}"

    # Pots that go to the same players are told as one.
    prizes: Counter[tuple[int, ...]] = Counter()
    for pot, winners in zip(play.pots, view.pot_winners, strict=True):
        prizes[winners] += pot.amount
    (winners, amount), *sides = prizes.items()
    prize = f"the main pot of {amount:,}" if sides else plural(amount, "point") if amount else "the hand"
    headline = taking(winners, prize)
    if play.phase == Phase.UNCONTESTED:
        return headline, "Everyone else folded, so no cards are shown."
    cards = view.turned_over | {own.position: own.cards}
    known = [cards[place] for place in play.live if place in cards]
    call = showdown_call(cards[winners[0]], own.rules)
    if len(known) == 1:
        return headline, f"{call}. Nobody could beat that, so the other cards stay hidden."
    side_pots = "".join(f" {taking(takers, f'a side pot of {side:,}')}." for takers, side in sides)
    return headline, f"{call}. {showdown(known, own.rules).reason}{side_pots}"


def stakes_in_words(stakes: Stakes) -> str:
    """Says what starts the pot and how much may be bet, as in `No-limit, blinds 1/2`."""
    forced = [f"blinds {stakes.blinds[0]:,}/{stakes.blinds[1]:,}"] if stakes.blinds else []
    forced += [f"ante {stakes.ante:,}"] if stakes.ante else []
    bets = (
        f"Bets of {stakes.fixed[0]:,} and {stakes.fixed[1]:,}" if stakes.fixed else stakes.limit.capitalize()
    )
    return ", ".join([bets, *forced])


def blind_of(play: Play, position: int) -> str:
    """Names the blind that a position posts, or returns an empty string."""
    names = dict(zip(blind_positions(len(play.paid)), ("small blind", "big blind"), strict=True))
    return names.get(position, "") if play.stakes.blinds else ""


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
    if not play.stakes.is_house_limit:
        return ""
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
