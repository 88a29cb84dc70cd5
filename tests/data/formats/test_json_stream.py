import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from data.formats.json_stream import JsonStream, NotJson, TooLong

SCALARS = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5)
KEYS = st.text(max_size=3)
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner), max_leaves=8)


def read(text, piece, longest=10_000):
    stream = JsonStream((text[at : at + piece] for at in range(0, len(text), piece)), longest)
    return {key: list(stream.items()) if stream.at_list() else stream.value() for key in stream.keys()}  # noqa: SIM118


@given(st.dictionaries(KEYS, VALUES), st.integers(1, 9), st.sampled_from([None, 2]))
def test_it_reads_what_pythons_parser_reads_wherever_the_pieces_end(whole, piece, indent):
    assert read(json.dumps(whole, indent=indent), piece) == whole


@given(st.dictionaries(KEYS, VALUES), st.data())
def test_text_that_is_cut_off_is_refused(whole, data):
    text = json.dumps(whole)
    with pytest.raises(NotJson):
        read(text[: data.draw(st.integers(0, len(text) - 1))], 4)


@pytest.mark.parametrize(
    "text", ["[]", "{1:2}", '{"a":1,}', '{"a":[1,]}', '{"a":1} x', '{"a":{"b":' + "[" * 5000]
)
def test_what_is_no_object_is_refused(text):
    with pytest.raises(NotJson):
        read(text, 1000)


def test_the_limit_is_on_one_value_and_not_on_the_list():
    assert len(read(json.dumps({"a": ["x" * 10] * 100}), 7, longest=20)["a"]) == 100
    with pytest.raises(TooLong):
        read(json.dumps({"a": ["x" * 50]}), 7, longest=20)
