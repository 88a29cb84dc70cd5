import doctest
import re
import shlex
from pathlib import Path

import pytest
import typer

from tests.support.command import run
from trainer.cli import program as cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_commands_print_what_it_shows():
    examples = re.findall(r"^\$ poker-trainer (.*)\n(.*)", PAGES[0].read_text("utf-8"), re.MULTILINE)
    assert len(examples) == 2
    for words, shown in examples:
        assert run(*shlex.split(words))[1].strip() == shown


def test_the_flags_in_the_manual_exist():
    program = typer.main.get_command(cli.program)
    commands = [program, *program.commands.values()]
    flags = {
        flag
        for command in commands
        for option in command.params
        for flag in (*option.opts, *option.secondary_opts)
    }
    named = {flag for page in PAGES for flag in re.findall(r"--[a-z][a-z.-]+", page.read_text("utf-8"))}
    assert named - flags == {"--help", "--server.address"}  # Typer's own, and Streamlit's.


def test_the_library_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs/commands.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 6)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]+)\)", page.read_text("utf-8")):
        headings = re.findall(
            r"^#+ (.*)", (page.parent / (target or page.name)).read_text("utf-8"), re.MULTILINE
        )
        assert anchor in {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}
