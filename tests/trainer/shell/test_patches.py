import os
import subprocess
import sys
from importlib import import_module

import pytest
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

from trainer.server.options import OPTIONS
from trainer.shell import patches

INTERNALS = [each for each in vars(patches).values() if isinstance(each, patches.Internal)]


def test_streamlit_still_has_what_the_patches_reach_for():
    assert len(INTERNALS) >= 6
    assert [each for each in INTERNALS if each.find() is None] == []
    assert isinstance(patches._WARNED_OF_REPL.find(), bool)
    assert patches.known_options(OPTIONS) == OPTIONS


def test_plotly_is_not_loaded_at_the_launch_and_a_chart_is_the_same():
    def run(start):
        script = (
            f"import sys; {start}; print('plotly' in sys.modules); from trainer.parts import charts; "
            "print(charts._figure([charts.line('a', [1], [2], charts.BLUE)], 'x', 'y').to_json())"
        )
        return subprocess.check_output([sys.executable, "-c", script], text=True).splitlines()

    plain, patched = run("import streamlit"), run("from trainer.shell.patches import *; import_streamlit()")
    assert (plain[0], patched[0], plain[1]) == ("True", "False", patched[1])


@pytest.mark.parametrize(("seconds_apart", "files_left"), [(600, 1), (0, 0)])
def test_a_download_outlasts_the_runs_of_other_pages_but_not_for_ever(seconds_apart, files_left, monkeypatch):
    monkeypatch.setattr(patches, "_SWEEP_SECONDS", seconds_apart)
    files = patches._seldom_swept(patches._MEDIA_FILES.find(), storage := MemoryMediaFileStorage("/media"))
    files.execute_deferred(files.add_deferred(lambda: b"a,b", "text/csv", "0"))
    for _ in range(2):
        files.remove_orphaned_files()
    assert len(storage._files_by_id) == files_left


def test_an_option_that_streamlit_has_dropped_is_left_out():
    assert patches.known_options({"server.port": 1, "runner.renamed": True}) == {"server.port": 1}


@pytest.mark.parametrize("renamed", ["name", "module"])
@pytest.mark.parametrize("gone", INTERNALS, ids=lambda each: each.name)
def test_a_renamed_internal_costs_only_its_own_patch(gone, renamed, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))
    for each in INTERNALS:  # So that each is put back afterwards.
        monkeypatch.setattr(import_module(each.module), each.name, each.find())
    loaded = []
    patches._LOAD_OPTIONS.replace(loaded.append)
    before = {each: each.find() for each in INTERNALS}
    if renamed == "name":
        monkeypatch.delattr(import_module(gone.module), gone.name)
    else:
        monkeypatch.setitem(sys.modules, gone.module, None)
    lost = {each for each in INTERNALS if each.find() is None}

    patches.hide_users_settings()
    reloaded = patches.reload_options(OPTIONS)
    patches.before_serving()
    patches.once_serving()

    assert gone in lost
    assert gone.find() is None
    assert (reloaded, loaded) == ((False, []) if patches._LOAD_OPTIONS in lost else (True, [OPTIONS]))
    functions = {each for each in INTERNALS if callable(before[each])}
    assert all(each.find() is not before[each] for each in functions - lost)
