from collections import Counter
from itertools import islice
from random import Random

import pytest

from data.store.database import Database
from tests.benchmarks.measure import on_target, report, sized, sizes
from tests.support.odd_backups import is_refused_or_works, odd_backups


@pytest.mark.parametrize("each", sizes(bench=1, soak=6, tiny=1))
def test_many_changed_values_of_a_backup(tmp_path, each):
    database, refused = Database(tmp_path / "trainer.db"), Counter()
    for change, backup in islice(odd_backups(Random(2), each=each), sized(None, 5)):
        refused[is_refused_or_works(backup, database, change)] += 1
    report(
        "backups with one odd value", f"{refused[True]:,} refused, {refused[False]:,} worked on every page"
    )
    on_target(min(refused[True], refused[False]) > 500 * each / 6)
