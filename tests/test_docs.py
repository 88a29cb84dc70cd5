import doctest
import re
import shlex
from pathlib import Path

import pytest

from tests.support.command import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_commands_print_what_it_shows():
    examples = re.findall(r"^\$ poker-trainer (.*)\n(.*)", PAGES[0].read_text("utf-8"), re.MULTILINE)
    assert len(examples) == 2
    for words, shown in examples:
        assert run(*shlex.split(words))[1].strip() == shown


def test_the_library_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "docs/commands.md"), module_relative=False, encoding="utf-8")
    assert (failed, tried) == (0, 5)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
