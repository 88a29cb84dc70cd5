import pytest
from streamlit import config
from streamlit.runtime.media_file_manager import MediaFileManager
from streamlit.runtime.memory_media_file_storage import MemoryMediaFileStorage

from trainer.server.options import OPTIONS
from trainer.shell import patches


def test_streamlit_knows_every_option_that_is_set():
    assert set(OPTIONS) <= set(config.get_config_options())


@pytest.mark.parametrize(("seconds_apart", "files_left"), [(600, 1), (0, 0)])
def test_a_download_outlasts_the_runs_of_other_pages_but_not_for_ever(seconds_apart, files_left, monkeypatch):
    monkeypatch.setattr(patches, "_SWEEP_SECONDS", seconds_apart)
    files = MediaFileManager(storage := MemoryMediaFileStorage("/media"))
    patches.keep_downloads(files)
    files.execute_deferred(files.add_deferred(lambda: b"a,b", "text/csv", "0"))
    for _ in range(2):
        files.remove_orphaned_files()
    assert len(storage._files_by_id) == files_left
