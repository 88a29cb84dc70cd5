from random import Random

from playwright.sync_api import expect

from data.store.backups import merge_games
from tests.support.learners import practice_log, sloppy


def test_settings_reach_the_next_run_and_names_stay_text(desktop):
    name = "![x](/y.png) <b>Ada</b>"
    desktop.open("settings").page.get_by_placeholder("A new name").fill(name)
    desktop.click("Add a learner")
    expect(desktop.page.get_by_role("combobox").first).to_have_value(name)
    desktop.page.get_by_text("Classic", exact=True).click()
    desktop.sees("Classic rules: perfect play averages 1.2691")
    desktop.page.get_by_text("Four colours").click()
    expect(desktop.page.locator(".root.four-colours")).to_be_visible()
    desktop.open("practice").click("Play 5 hands")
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
    desktop.open("practice").sees("Anything else")


def test_backup_delete_and_import(desktop, newcomer, server):
    merge_games(newcomer, [practice_log(sloppy(0.5), Random(1), 1e9, 5)])
    desktop.open("settings")
    with desktop.page.expect_download() as download:
        desktop.click("Download a backup")
    desktop.click("Delete this learner")
    desktop.sees("It can't be undone")
    assert server.learners().named(newcomer.name)
    desktop.click("Delete everything")
    expect(desktop.page.get_by_role("dialog")).to_have_count(0)
    assert server.learners().named(newcomer.name) is None
    server.learners().add(newcomer.name)
    desktop.open("settings").page.get_by_text("Import a backup").click()
    desktop.page.locator("input[type=file]").last.set_input_files(download.value.path())
    desktop.sees("Added 5 decisions from 1 game.")
