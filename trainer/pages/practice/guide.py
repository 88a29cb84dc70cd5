from engine.cards.card import rank_of, without
from engine.cards.names import a_hand, rank_plural
from engine.cards.ranking import Category, core, made
from engine.odds.keeps import KEEPS
from lessons.grading.books import BOOKS_RULES, PAIR
from lessons.modes.first_run import GuideStep
from lessons.modes.practice import Run
from lessons.stored.events import Next, Swap
from lessons.stored.practice import SkipGuide
from lessons.wording.hands import MEANINGS
from lessons.wording.numbers import plural
from trainer.felt.cards import hand, while_marked
from trainer.felt.inputs import button, by_marks, primary
from trainer.felt.nodes import Child, Node, Scene, actions, el
from trainer.pages.practice.scenes import run_status
from trainer.parts.hands import scoring_panel


def guided(run: Run) -> Scene:
    """Returns the scene for the current step of the tutorial on a newcomer's first hand."""
    match run.guide:
        case GuideStep.MATCH:
            return _these_match(run)
        case GuideStep.MARK:
            return _tap_the_others(run)
        case _:
            return _what_you_made(run)


def _scene(run: Run, heading: Child, cards: Node, words: Child, action: Node, said: str) -> Scene:
    skip = (
        None if run.swapped else el("p", button("I know this: skip the guide", SkipGuide(), style=".quiet"))
    )
    felt = el(
        ".felt",
        run_status(run),
        el("h2", heading),
        cards,
        el(".talk.guide", words),
        actions(action),
        skip,
    )
    ranking = scoring_panel(run.scoring, run.rules, run.played[-1].final) if run.swapped else None
    return Scene(el(".beside" if ranking else ".stack", felt, ranking), f"guide:{run.guide}", said)


def _these_match(run: Run) -> Scene:
    pair = core(run.deal)
    words = f"Two of one rank, like these {rank_plural(rank_of(pair[0]))}, are a pair."
    cards = hand(run.deal, ".big", framed=pair, fresh=run.deal)
    return _scene(run, "These two match", cards, el("p", words), primary("Keep them", Next()), words)


def _tap_the_others(run: Run) -> Scene:
    pair = core(run.deal)
    others = [place for place, card in enumerate(run.deal) if card not in pair]
    wanted = sum(1 << place for place in others)

    def label(marks: int) -> str:
        if marks & ~wanted:
            return "Keep the pair: tap it again"
        left = (wanted ^ marks).bit_count()
        return f"Tap {plural(left, 'more card' if marks else 'card')}" if left else "Swap 3 cards"

    ask = "You may swap cards once. Tap the three that don't match."
    words = [while_marked(others, el("p", f"Good. {BOOKS_RULES[PAIR]}")), el("p.otherwise", ask)]
    swap = by_marks(primary("", Swap()), list(map(label, KEEPS)), [wanted])
    cards = hand(run.deal, ".big", framed=pair, markable=True)
    return _scene(run, "Now tap the others", cards, words, swap, ask)


def _what_you_made(run: Run) -> Scene:
    played, wild = run.played[-1], run.rules.wild
    category = made(played.final, wild).category
    name, new_cards = a_hand(played.final, run.rules), without(played.final, run.deal)
    points = plural(played.score, "point")
    result = f"That is {MEANINGS[category]}, and it scores {points}."
    if category == Category.ONE_PAIR:
        result = f"The new cards did not help, as they often don't. It scores {points}."
    lesson = "You can't choose what comes, so you are graded only on what you keep."
    heading = [f"You made {name}", el("span.gain", f"+{played.score:,}")]
    cards = hand(played.final, ".big.drawn", wild=wild, fresh=new_cards, framed=core(played.final, wild))
    said = f"You made {name}. {result} {lesson}"
    return _scene(run, heading, cards, [el("p", result), el("p", lesson)], primary("Next hand", Next()), said)
