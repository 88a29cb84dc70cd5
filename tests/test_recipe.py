"""The recipe for a mode, followed in a copy of the source."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]

TRY_IT = """
from random import Random
from data.store.backups import export_backup, import_backup
from data.store.database import Database
from data.store.learners import Learners
from tests.support import backup_from
from tests.support.odd_backups import draw_every_page
from tests.support.random_play import play_page
from trainer.pages.outs.view import PAGE
from trainer.shell.menu import PAGES

learners, rng = Learners(Database("trainer.db")), Random(1)
record = learners.current()
list(play_page(PAGE, record, rng, presses=11))
print(PAGES["outs"].title, len(record.finished(PAGE.kind)))
print(import_backup(learners.add("Other"), backup_from(export_backup(record))).merged)
draw_every_page(learners.current(), {"outs"}, rng)
"""


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert text.count(old) == 1
    path.write_text(text.replace(old, new), "utf-8")


def test_a_new_mode_is_one_module_one_page_and_two_lines(tmp_path):
    for folder in ("lessons", "trainer", "tests/support"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    *files, listing = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.S
    )
    assert len(files) == 2
    for code in files:
        path = tmp_path / code.splitlines()[0].removeprefix("# ")
        path.parent.mkdir(exist_ok=True)
        (path.parent / "__init__.py").touch()
        path.write_text(code, "utf-8")
    registry = tmp_path / "lessons/modes/registry.py"
    replace_in(registry, "\n_MODES: ", "\nfrom lessons.modes.outs import Outs\n_MODES: ")
    replace_in(registry, "    Run,\n", "    Run,\n    Outs,\n")
    replace_in(tmp_path / "trainer/shell/menu.py", "\nPAGES = {\n", "\nPAGES = {\n" + listing)
    done = subprocess.run([sys.executable, "-c", TRY_IT], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "Count the outs 1\nAdded 5 decisions from 1 game.\n"), (
        done.stderr[-2000:]
    )
