from collections import Counter
from itertools import islice
from random import Random

from data.store.database import Database
from tests.benchmarks.measure import on_target, report, sized
from tests.support.odd_backups import is_refused_or_works, odd_backups


def test_many_changed_values_of_a_backup(tmp_path):
    database, refused = Database(tmp_path / "trainer.db"), Counter()
    for change, backup in islice(odd_backups(Random(2), each=sized(6, 1)), sized(None, 5)):
        refused[is_refused_or_works(backup, database, change)] += 1
    report(
        "backups with one odd value", f"{refused[True]:,} refused, {refused[False]:,} worked on every page"
    )
    on_target(min(refused[True], refused[False]) > 500)
