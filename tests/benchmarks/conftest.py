import pytest

from tests.support.browser import QUIET_FLAGS


@pytest.fixture(scope="session")
def browser_flags():
    """What is timed runs in a browser as people have it."""
    return QUIET_FLAGS
