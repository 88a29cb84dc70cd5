"""A school's computer, used by turns."""

from playwright.sync_api import expect

from data.store.classes import Classes
from data.store.database import Database
from tests.support import column
from tests.support.browser import PHONE
from tests.support.classroom import joins, new_class, visitor
from tests.trainer.pages.test_class import looks_right


def link_to(teaching):
    return f"class?code={teaching.register().code}"


def join_as(computer, name):
    """Returns the pupil code, as the screen shows it."""
    computer.page.get_by_label("Your name").fill(name)
    computer.press("Enter")
    code = computer.page.locator(".code.own").inner_text()
    computer.click("I have written it down")
    computer.sees(f"Signed in: {name}")
    return code


def play_hands(computer, count):
    computer.go("practice")
    if computer.page.locator(".guide").count():
        computer.click("skip the guide")
    else:
        computer.start_a_run()
    for hand in range(1, count + 1):
        computer.sees(f"Hand {hand} of 5")
        computer.press("1", "Enter")
        computer.click("Next hand")
    computer.sees(f"Hand {count + 1} of 5")


def test_three_pupils_use_one_computer_and_none_signs_out(visit, shared):
    teacher = visitor(Database(shared.location))
    first, second = new_class(teacher, "Morning"), new_class(teacher, "Afternoon")
    computer = visit(shared, PHONE).open("")

    computer.click("Deal me in")
    computer.sees("skip the guide")
    computer.press("Enter")  # One step of the guide, before she has a name.
    computer.ready()
    computer.open(link_to(first)).sees("Signed in: a guest")
    codes = {"Anouk": join_as(computer, "Anouk")}
    play_hands(computer, 1)

    computer.open(link_to(second)).sees("Signed in: Anouk")
    expect(computer.page.get_by_label("Your name")).to_have_count(0)
    assert looks_right(computer)
    computer.click("Not me")
    codes["Bram"] = join_as(computer, "Bram")
    play_hands(computer, 2)

    codes["Cleo"] = joins(first, "Cleo").classes.pupil_code()
    computer.go("class").page.get_by_label("or your pupil code").fill(codes["Cleo"])
    computer.press("Enter")
    computer.sees("Bram is signed out")
    assert looks_right(computer)
    computer.click("Not me: I am Cleo")
    computer.sees("You are signed in as Cleo")
    play_hands(computer, 3)

    for hands, (name, code) in enumerate(codes.items(), 1):
        record = shared.learners().visitor_named(name)
        assert (len(column(record, "score")), Classes(record).pupil_code()) == (hands, code)
        computer.go("home").click("Sign out")
        computer.sees("Their pupil code brings that record back")
        computer.page.get_by_label("or pupil code").fill(code.lower())
        computer.press("Enter")
        computer.sees(f"Welcome back, {name}")
        computer.go("practice").sees(f"Hand {hands + 1} of 5")
    assert [[each.name for each in own.register().pupils] for own in (first, second)] == [
        ["Anouk", "Cleo"],
        ["Bram"],
    ]


def test_a_pupils_code_in_the_teachers_browser_asks_first_and_costs_no_class(visit, shared):
    code = joins(new_class(visitor(Database(shared.location))), "Dario").classes.pupil_code()
    teacher = visit(shared).open("class")
    teacher.page.get_by_label("The name of the class").fill("Juniors")
    teacher.press("Enter")
    teacher.sees("Names appear here")
    for answer in ("Stay as the teacher of Juniors", "Not me: I am Dario"):
        teacher.go("class").page.get_by_label("or your pupil code").fill(code)
        teacher.press("Enter")
        teacher.click(answer)
        expect(teacher.page).to_have_title("Home · Poker trainer")
    teacher.go("class").click("That is me")
    teacher.sees("You teach")
