import codecs
from io import BufferedReader, BytesIO

import pytest

from data.errors import BadFile
from data.formats.text import decoded, text_lines

WORDS = ["Café", "“x” – €5", "ÉÈÀÇ", "§§§¶¶¶", "½×÷±", "a\xa0b", "Ã", "♠♥♦♣", "Привет", "日本語", "😀", "x"]
FILES = {
    "a line": "{0} Kd 10c 5h 3d",
    "a scoring": 'name = "{0}"\nscore = [{{ hand = "flush", points = 1 }}]\n',
    "a deck": "event,year\n" + "The {0}{0}{0} affair,1969\n" * 30,
    "late in the file": "Moon landing,1969\n" * 900 + "{0},1999\n",
}


def lines(content):
    return list(text_lines(BufferedReader(BytesIO(content)), 2000))


@pytest.mark.parametrize("form", FILES.values(), ids=FILES)
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_text_comes_back_as_it_was_saved(form, encoding):
    for word in WORDS[:7] if encoding == "cp1252" else WORDS:
        for text in (form.format(word), form.format(word) + " "):  # An even length could be UTF-16.
            assert decoded(text.encode(encoding)) == text
            assert lines(text.encode(encoding)) == text.splitlines()


@pytest.mark.parametrize(
    ("content", "text"),
    [
        (b"", ""),
        (b"a,b\r\nc,d\re,f\x1a", "a,b\nc,d\ne,f"),
        (b"Caf\xe9 \x81 \x93x\x94", "Café \ufffd “x”"),
        (codecs.BOM_UTF8 + b"Caf\xe9", "Café"),
        (b"# coding: latin-1\nCaf\xc3\xa9", "# coding: latin-1\nCafé"),
    ],
)
def test_untidy_files(content, text):
    assert decoded(content) == text


@pytest.mark.parametrize("content", [b"PNG\0\0\0\r", "event,year".encode("utf-16")[:-1]])
def test_what_is_no_text_is_refused(content):
    with pytest.raises(BadFile, match="not a text file"):
        decoded(content)


def test_one_line_in_another_encoding_spoils_no_other():
    content = "K♠ Kd\n".encode() + "As – Kd\n".encode("cp1252") + "Q♥ 2c".encode()
    assert lines(content) == ["K♠ Kd", "As – Kd", "Q♥ 2c"]


@pytest.mark.parametrize("padding", range(4))
def test_a_character_on_the_edge_of_the_sample_is_not_cut(padding):
    text = " " * padding + "♠♠♠♠♠♠♠♠♠\n" * 400
    assert lines(text.encode()) == text.splitlines()


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-8-sig"])
@pytest.mark.parametrize("padding", range(4))
def test_nor_is_one_that_holds_the_byte_of_a_newline(encoding, padding):
    text = "Hand\n" * 400 + " " * padding + "😊" * 900 + "\nThe end"
    assert lines(text.encode(encoding)) == text.splitlines()
