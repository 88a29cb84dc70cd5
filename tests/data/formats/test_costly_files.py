"""What each costs is measured in the benchmarks."""

import pytest

from data.formats.files import MB
from tests.support.costly_files import COSTLY, content_of, outcome


@pytest.mark.parametrize("case", COSTLY.values(), ids=COSTLY)
def test_a_costly_file_is_read_or_refused_with_its_cause(case):
    content = content_of(case)
    assert len(content) < MB
    assert case.outcome in outcome(case.reader, content)
