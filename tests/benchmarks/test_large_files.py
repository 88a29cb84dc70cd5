import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from data.formats.files import MB
from data.store.database import Database
from data.store.learners import Learners
from tests.benchmarks.measure import each_of, on_target, report, sized, sizes, whole_command, whole_process
from tests.support import add_games
from tests.support.costly_files import BACKUP_START, COSTLY, content_of
from tests.support.learners import long_record


@pytest.mark.timed
@pytest.mark.parametrize("name", each_of(COSTLY))
def test_a_costly_file(name, tmp_path):
    (path := tmp_path / "file").write_bytes(content_of(COSTLY[name]))
    seconds, megabytes = whole_process(
        sys.executable, "-m", "tests.support.costly_files", COSTLY[name].reader, path
    )
    report(name, f"{seconds:.1f} s, {megabytes:.0f} MB")
    on_target(seconds < 2 and megabytes < 300)


@pytest.mark.parametrize("start", each_of([BACKUP_START, BACKUP_START + '{"moves":[', "["]))
def test_a_huge_backup_of_nothing(start, tmp_path):
    (path := tmp_path / "file").write_text(start + "{}," * sized(33 * MB, 10))
    seconds, megabytes = whole_command("import", path, "--database", tmp_path / "new.db", status=2)
    report(f"99 MB after {start[-10:]}", f"{seconds:.1f} s, {megabytes:.0f} MB")
    on_target(megabytes < 500)


def longest_wait(record, job):
    """Another learner's, who writes ten times a second while the job runs."""
    waits = []
    with ThreadPoolExecutor() as pool:
        running = pool.submit(job)
        while not waits or not running.done():
            start = time.perf_counter()
            record.rename("Someone else")
            waits.append(time.perf_counter() - start)
            time.sleep(0.1)
    return max(waits), running.result()


@pytest.mark.timed
@pytest.mark.parametrize("decisions", sizes(bench=100_000, soak=150_000, tiny=50))
def test_a_long_record_out_and_in(decisions, tmp_path):
    source, target, file = (tmp_path / name for name in ("source.db", "target.db", "backup.json"))
    record = Learners(Database(str(source))).add("Ada")
    add_games(record, long_record(decisions, first_day=sized(0, 86)))
    out = whole_command("export", file, "--database", source)
    learners = Learners(Database(str(target)))
    other = learners.add("Someone else")
    waited, back = longest_wait(
        other, lambda: whole_command("import", file, "--database", target, "--learner", "Ada")
    )
    copy = learners.named("Ada")
    assert len(copy.decision_rows("at")) == len(record.decision_rows("at")) >= decisions
    waited_for_deletion, _ = longest_wait(other, copy.delete)
    report(
        f"{decisions:,} decisions, {file.stat().st_size // MB} MB",
        "export {:.1f} s, {:.0f} MB; import {:.1f} s, {:.0f} MB; ".format(*out, *back)
        + f"another learner waits {waited:.2f} s at most, and {waited_for_deletion:.2f} s in a deletion",
    )
    on_target(
        all(seconds < 30 * decisions / 100_000 and megabytes < 400 for seconds, megabytes in (out, back))
    )
    on_target(max(waited, waited_for_deletion) < 2)
