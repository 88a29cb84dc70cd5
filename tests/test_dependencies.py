"""`pipx install .` reads `pyproject.toml` alone, so that must say all that the trainer needs."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions, version
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

ROOT = Path(__file__).parents[1]
PACKAGES = ("engine", "lessons", "data", "trainer")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
DECLARED = {each.name.replace("-", "_"): each for each in map(Requirement, PROJECT["dependencies"])}


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_whatever_is_imported_is_declared():
    files = [file for package in PACKAGES for file in (ROOT / package).rglob("*.py")]
    imported = {module.partition(".")[0] for file in files for module in imported_by(file)}
    provided = {
        module
        for module, packages in packages_distributions().items()
        if any(package.lower().replace("-", "_") in DECLARED for package in packages)
    }
    assert imported - sys.stdlib_module_names - set(PACKAGES) - provided == set()


def test_streamlit_is_bound_to_the_series_that_is_tested():
    tested = Version(version("streamlit"))
    minors = range(tested.minor - 1, tested.minor + 2)
    allowed = DECLARED["streamlit"].specifier
    assert [minor for minor in minors if f"{tested.major}.{minor}.9" in allowed] == [tested.minor]
