import doctest
import pkgutil
from importlib import import_module

import engine


def test_the_examples_in_docstrings_are_true():
    names = [module.name for module in pkgutil.walk_packages(engine.__path__, "engine.")]
    results = [doctest.testmod(import_module(name)) for name in names]
    assert sum(result.attempted for result in results) >= 10
    assert sum(result.failed for result in results) == 0
