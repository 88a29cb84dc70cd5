import time
from random import Random

from data.store.history import slip_drill
from data.store.record import Record
from engine.cards.rules import Rules
from lessons.modes.drills import LENGTH, SPRINT_SECONDS, Drill, best_sprints, new_drill
from lessons.modes.focus import pattern_focus
from lessons.questions.rankings import DRILLS
from lessons.questions.topics import LEVELS
from lessons.stored.drills import DrillSetup, StartDrill, TimeUp
from lessons.stored.questions import ChoiceQuestion
from trainer.felt.inputs import button, chips, timer
from trainer.felt.nodes import Child, Scene, cheer, details, el, panel, table
from trainer.pages.rounds import scenes
from trainer.parts.choices import choice_parts, rules_warning
from trainer.parts.controls import footer
from trainer.parts.hands import ranking_list
from trainer.parts.mastery import newly_solid
from trainer.parts.playing import GamePage
from trainer.parts.questions import question_scene
from trainer.parts.round_end import answer_row
from trainer.parts.set_work import with_the_way_back


def _scene(drill: Drill | None, record: Record) -> Scene:
    if drill and not drill.over:
        return _asking(drill, record.settings.rules.value)
    if drill is None or drill.left:
        return scenes.starting(_offer(drill, record))
    news: list[Child] = [newly_solid(record, Drill.mode)]
    if is_a_sprint := drill.setup.ends_at is not None:
        earlier = best_sprints(list(record.finished(Drill).values())[:-1])
        best, score = earlier.get((drill.setup.drill, drill.setup.level), 0), f"Sprint score {drill.score}"
        is_best = drill.score > best
        news.append(cheer(f"{score}: a new best!") if is_best else el("p", f"{score}: your best is {best}."))
    # After a sprint, an Enter that was meant for the last answer may still be on its way.
    result = scenes.ended(drill, _offer(drill, record), news, takes_enter=not is_a_sprint)
    return with_the_way_back(result, drill, record)


def _offer(last: Drill | None, record: Record) -> scenes.Offer:
    chosen, bests = last.setup if last else StartDrill(), best_sprints(record.finished(Drill).values())
    rows = [[DRILLS[kind].title, LEVELS[level], str(score)] for (kind, level), score in sorted(bests.items())]
    records = panel("Your best sprints", table(("Drill", "Level", "Score"), rows, ".words"))
    return scenes.Offer(
        Drill.title,
        f"{LENGTH} questions. Learn what beats what by doing it.",
        "Qs Qh Qd 7c 7h",
        choices=[
            chips("drill", "Drill", {key: drill.title for key, drill in DRILLS.items()}, chosen.drill),
            chips("level", "Level", LEVELS, chosen.level),
        ],
        chosen=f"{DRILLS[chosen.drill].title}, {LEVELS[chosen.level].lower()}",
        other_start=button(f"{SPRINT_SECONDS}-second sprint", StartDrill(sprint=True), "S"),
        below=[
            records if rows else None,
            el(".panel", details("The hands, from best to worst", ranking_list())),
        ],
    )


def _asking(drill: Drill, own: Rules) -> Scene:
    question = drill.question
    if drill.setup.ends_at is None or not isinstance(question, ChoiceQuestion):
        return question_scene(drill, own, None if drill.setup.focus else LEVELS[drill.setup.level])
    clock = timer(max(0, drill.setup.ends_at - time.time()), TimeUp())
    felt = el(
        ".felt",
        el(".status", clock, el("span", "Score ", el("b", str(drill.score)))),
        rules_warning(question, own),
        choice_parts(question, None),
    )
    last = el(".panel", el("ol.lines", answer_row(drill.answers[-1]))) if drill.answers else None
    rule = footer("One point for a right answer, one off for a miss.", "End this sprint")
    said = question.prompt
    if drill.answers:
        said = f"{'Right' if drill.answers[-1].decision.right else 'Missed'}. {said}"
    return Scene(el(".stack", felt, last, rule), str(len(drill.questions)), said)


def _begin(start: StartDrill, record: Record, rng: Random) -> DrillSetup:
    if start.slip:
        focus = slip_drill(record, start.slip, rng)
    elif start.pattern:
        focus = pattern_focus(start.pattern, rng)
    else:
        return new_drill(start, record.settings, rng)
    return new_drill(StartDrill(), record.settings, rng, focus)


PAGE = GamePage(Drill, _scene, _begin)
show = PAGE.show
