from streamlit import config, delta_generator
from streamlit.components.v2 import manifest_scanner


def test_streamlit_still_has_what_the_patches_reach_for():
    assert callable(manifest_scanner.scan_component_manifests)
    assert callable(config.get_options_for_section)
    assert isinstance(delta_generator._use_warning_has_been_displayed, bool)
