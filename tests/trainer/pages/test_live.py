from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.printing import sheets
from tests.support.tour import looks_right

NAMES = "Annika", "Benedict", "Cyrano"


def test_a_teacher_prints_three_codes_and_runs_a_live_round(visit, shared):
    teacher = visit(shared).open("class")
    teacher.page.get_by_label("The name of the class").fill("Year 8")
    teacher.click("Start it")
    teacher.page.get_by_text("Add pupils from a list").click()
    teacher.page.get_by_label("Paste their names").fill("\n".join(NAMES))
    teacher.click("Add them")
    teacher.sees("3 codes not yet used")
    teacher.page.emulate_media(media="print")
    expect(teacher.page.locator(".slips b")).to_have_text(list(NAMES), use_inner_text=True)
    codes = teacher.page.locator(".slips .code").all_inner_texts()
    assert sheets(teacher) == [1, 1]
    teacher.page.emulate_media(media="screen")

    teacher.click("^Live")
    teacher.page.get_by_text("Type your own hands").click()
    teacher.page.get_by_label("One hand a line").fill("Ks Kd 4c 5h 9d\n2h 6h 9h Jh Kd")
    teacher.click("Start the round")
    teacher.sees("Show the answer")
    ann, ben, cy = pupils = [visit(shared, PHONE), visit(shared), visit(shared)]
    for pupil, code in zip(pupils, codes, strict=True):
        pupil.open("class").page.get_by_label("Class code or pupil code").fill(code)
        pupil.press("Enter")
        pupil.sees("You are signed in")
        pupil.click("Join in")
        pupil.sees("Which cards would you swap?")
    for count, (pupil, keys) in enumerate([(ann, "345"), (ben, "345"), (cy, "12")], 1):
        pupil.press(*keys, "Enter")
        pupil.sees("Your answer is in")
        teacher.sees(f"{count} of 3 answered")
    expect(teacher.page.locator(".grade, .framed")).to_have_count(0)

    teacher.press("Enter")
    teacher.sees("What 3 pupils kept")
    expect(teacher.page.locator(".votes b")).to_have_text(["2", "1"])
    expect(teacher.page.locator(".feedback")).to_contain_text("Keep the pair")
    expect(ann.page.locator(".verdict")).to_contain_text("✓")
    expect(cy.page.locator(".verdict")).to_contain_text("✗")
    teacher.press("d")
    expect(teacher.page.locator(".tally > *")).to_have_count(1000)
    assert not any(name in teacher.page.locator(".root").text_content() for name in NAMES)
    assert looks_right(teacher) and looks_right(ann)

    teacher.press("Enter")
    ann.sees("2 of 2")
    ann.press("5", "Enter")
    teacher.sees("1 of 3 answered")
    teacher.press("Enter")
    ben.sees("No answer from you")
    teacher.press("Enter")
    teacher.sees("The class got 75% right")
    ann.sees("The round is over")
    teacher.click("Skills")
    expect(teacher.page.locator("td.cell.shaky")).to_have_count(2)  # On Cyrano's map, and in the round's row.
