from io import BufferedReader, BytesIO

import pytest

from data.errors import BadFile
from data.formats.text import decoded, text_lines

DECKS = {
    "cp932": ["祖父が生まれる", "家を建てる", "店を開く"],
    "cp1250": ["Rodzi się dziadek", "Budowa domu w Łodzi", "Ślub babci"],
    "cp1251": ["Родился дедушка", "Построен дом", "Открытие магазина"],
    "cp1252": ["Naissance de grand-père", "Été à Noël", "L’école ouvre – “enfin”"],
    "cp1253": ["Γεννήθηκε ο παππούς", "Χτίστηκε το σπίτι"],
    "cp1254": ["Dedem doğdu", "Ev yapıldı", "Dükkân açıldı"],
    "cp949": ["할아버지 탄생", "집을 짓다"],
    "gbk": ["爷爷出生", "建房子", "商店开业"],
    "mac_roman": ["Naissance de grand-père", "Été à Noël", "L’école ouvre"],
}
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def deck(events):
    return "event,year\n" + "".join(f"{events[row % len(events)]},{1900 + 5 * row}\n" for row in range(16))


def lines(content):
    return list(text_lines(BufferedReader(BytesIO(content)), 2000))


@pytest.mark.parametrize("saved_as", DECKS)
def test_a_sheet_reads_as_excel_saved_it_in_its_country_or_as_unicode(saved_as):
    text = deck(DECKS[saved_as])
    assert {decoded(text.encode(encoding)) for encoding in (saved_as, *UNICODE)} == {text}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_late_in_a_long_file_is_found(encoding):
    text = "Moon landing,1969\n" * 20_000 + "The café opens,1999\n"
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(("content", "text"), [(b"", ""), (b"a,b\r\nc,d\re,f", "a,b\nc,d\ne,f")])
def test_line_ends_become_newlines(content, text):
    assert decoded(content) == text


def test_what_is_no_text_is_refused():
    with pytest.raises(BadFile, match="not a text file"):
        decoded(b"PNG\0\0\0\r")


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("padding", range(4))
def test_a_stream_comes_back_whole_wherever_its_first_suit_stands(encoding, padding):
    for text in ("K♠ Kd 10c 5h 3d", "As Kd 10c 5h 3d\n" * 400 + "😊♠" * 900 + "\nThe end"):
        text = " " * padding + text
        assert lines(text.encode(encoding)) == text.splitlines()


def test_a_line_in_an_older_encoding_spoils_no_other_and_its_names_stay_apart():
    content = "K♠ Kd\n".encode() + "Léa\nLèa\n".encode("cp1252") + "Q♥ 2c".encode()
    first, one_name, another, last = lines(content)
    assert (first, last, one_name != another) == ("K♠ Kd", "Q♥ 2c", True)
