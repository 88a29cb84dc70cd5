from random import Random
from unittest.mock import MagicMock

from msgspec import structs
from playwright.sync_api import expect

from engine.cards.rules import CLASSIC
from tests.support import add_games
from tests.support.learners import practice_log, sloppy
from trainer.parts import widgets


def test_settings_reach_the_next_run_and_names_stay_text(desktop):
    name = "![x](/y.png) <b>Ada</b>"
    desktop.open("settings").page.get_by_placeholder("A new name").fill(name)
    desktop.click("Add a learner")
    expect(desktop.page.get_by_role("combobox").first).to_have_value(name)
    desktop.page.get_by_text("Classic", exact=True).click()
    desktop.sees("Classic rules: perfect play averages 1.2691")
    desktop.page.get_by_text("Four colours").click()
    expect(desktop.page.locator(".root.four-colours .hand")).to_be_visible()
    desktop.go("practice").start_a_run()
    desktop.sees("Classic rules")
    desktop.press("1", "2", "3", "4", "5")
    expect(desktop.button("Three at most")).to_be_disabled()


def test_a_scoring_file_is_loaded_or_refused(desktop):
    desktop.open("settings").page.get_by_text("Load a scoring file").click()
    upload = desktop.page.locator("input[type=file]").first
    for points, words in (("-1", "Row 1: points is -1"), ("12", "Flush hunt, Standard rules")):
        content = f'name = "Flush hunt"\nscore = [{{hand = "Flush", points = {points}}}]'.encode()
        upload.set_input_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": content})
        desktop.sees(words)
    desktop.go("practice").sees("Anything else")


def test_backup_delete_and_import(desktop, newcomer, server):
    add_games(newcomer, [practice_log(sloppy(0.5), Random(1), 1e9, 5)])
    desktop.open("settings")
    downloaded = desktop.download("Download a backup")
    desktop.click("Delete this learner")
    desktop.sees("It can't be undone")
    assert server.learners().named(newcomer.name)
    desktop.click("Delete everything")
    expect(desktop.page.get_by_role("dialog")).to_have_count(0)
    assert server.learners().named(newcomer.name) is None
    server.learners().add(newcomer.name)
    desktop.open("settings").page.get_by_text("Import a backup").click()
    desktop.page.locator("details", has_text="Import a backup").locator("input[type=file]").set_input_files(
        downloaded
    )
    desktop.sees("Added 5 decisions from 1 game.")


def load_scoring(player, name, points):
    content = f'name = "{name}"\nscore = [{{hand = "Flush", points = {points}}}]'.encode()
    upload = player.page.locator("details", has_text="Load a scoring file").locator("input[type=file]")
    upload.set_input_files({"name": "mine.toml", "mimeType": "text/plain", "buffer": content})
    player.sees(f"{name}, ")


def test_a_second_tab_writes_only_what_it_changed(desktop):
    second = desktop.another_tab().open("settings")
    second.sees("Four colours")
    deck = "event,year\n" + "".join(f"Event {year},{year}\n" for year in range(1900, 2000, 2))
    desktop.open("decades").page.get_by_text("own deck").click()
    upload = desktop.page.locator("input[type=file]")
    upload.set_input_files({"name": "deck.csv", "mimeType": "text/csv", "buffer": deck.encode()})
    desktop.sees("50 ")
    desktop.go("settings").page.get_by_text("Classic", exact=True).click()
    desktop.sees("Classic rules: perfect play")
    desktop.page.get_by_text("Load a scoring file").click()
    load_scoring(desktop, "Flush hunt", 12)
    saved = desktop.record.settings
    assert (len(saved.own_deck), saved.rules.value, saved.scoring.name) == (50, CLASSIC, "Flush hunt")

    second.page.get_by_text("Four colours").click()
    second.sees("Flush hunt, Classic rules")
    assert desktop.record.settings == structs.replace(saved, four_colours=True)


def test_edited_points_are_kept_beside_a_loaded_scoring(desktop):
    desktop.open("settings").page.get_by_text("Load a scoring file").click()
    load_scoring(desktop, "Flush hunt", 12)
    desktop.page.get_by_text("Edit the points").click()
    desktop.page.get_by_label("Flush", exact=True).fill("20")
    desktop.page.get_by_label("Save as").fill("Richer")
    desktop.click("Save the points")
    desktop.sees("Richer, Standard rules")
    desktop.open_list("Your scorings")
    desktop.page.get_by_role("option", name="Flush hunt").click()
    desktop.sees("Flush hunt, Standard rules")
    points = {each.name: each.value.rows[0].points for each in desktop.record.settings.own_scorings}
    assert points == {"Flush hunt": 12, "Richer": 20}


def test_a_tab_says_when_another_switched_or_deleted_the_learner(desktop, newcomer, server):
    desktop.open("practice").start_a_run()
    desktop.sees("Hand 1 of 5")
    second = desktop.another_tab().open("settings")
    second.page.get_by_placeholder("A new name").fill("Grace")
    second.click("Add a learner")
    second.sees("This page now shows the record of Grace.")
    desktop.press("Enter")
    desktop.sees(f"Another tab switched the learner from {newcomer.name} to Grace.")
    assert (newcomer.decision_rows("at"), desktop.record.has_played()) == ([], False)

    second.click("Delete this learner")
    second.click("Delete everything")
    second.sees("Deleted Grace, with every game and setting.")
    desktop.start_a_run()
    desktop.sees("The record of Grace was deleted in another tab.")


def test_a_download_runs_no_page(monkeypatch, record):
    """A run would clear the queue of messages in which the file's address waits."""
    monkeypatch.setattr(widgets.st, "download_button", button := MagicMock())
    widgets.download("Backup", record, bytes, "backup.json")
    assert button.call_args.kwargs["on_click"] == "ignore"
