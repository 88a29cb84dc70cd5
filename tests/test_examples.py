import doctest
import pkgutil
from importlib import import_module

import pytest

import engine
import lessons


@pytest.mark.parametrize(("package", "least"), [(engine, 10), (lessons, 4)], ids=["engine", "lessons"])
def test_the_examples_in_docstrings_are_true(package, least):
    names = [module.name for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    results = [doctest.testmod(import_module(name)) for name in names]
    assert sum(result.attempted for result in results) >= least
    assert sum(result.failed for result in results) == 0
