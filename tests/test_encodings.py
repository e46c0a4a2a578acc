"""Files that are not in UTF-8."""

from pathlib import Path

import pytest
from helpers import FAULTS, TERMINAL

from chasegen.app.cast_tools import describe_cast
from chasegen.app.checking import problems_in
from chasegen.core.errors import UserError
from chasegen.files.reading import decoded

WESTERN = ["Zoë", "José Muñoz", "Åsa", "Anaïs", "Naïve", "Jürgen Weiß", "D’Arcy", "Ana – thief", "Þórr"]
OTHERS = {"Ольга": "cp1251", "Łukasz": "cp1250", "Jiří Dvořák": "cp1250", "田中太郎①": "cp932", "김민수": "cp949"}


@pytest.mark.parametrize(("name", "codec"), [*((name, "cp1252") for name in WESTERN), *OTHERS.items()])
def test_a_guess_is_right_and_is_owned_up_to(name, codec):
    text = f"Name,Level,Speed\n{name},5,30\n"
    source = decoded("party.csv", text.encode(codec))
    assert source.text == text and source.text.encode(source.encoding) == text.encode(codec)
    [warning] = source.warnings()
    assert source.is_guessed and warning.warning and warning.line == 2 and source.encoding in warning.message


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["", "Ana", "Zoë and Ольга"])
def test_unicode_is_no_guess(text, codec):
    source = decoded("party.txt", text.encode(codec))
    assert (source.text, source.encoding, source.is_guessed, source.warnings()) == (text, codec, False, [])


def test_a_file_that_breaks_its_own_encoding_is_refused():
    with pytest.raises(UserError, match="cut short"):
        decoded("party.txt", "Ana".encode("utf-16")[:-1])


@pytest.mark.parametrize(("file", "name"), [("party-cp1251.csv", "Брэнок"), ("party-shift-jis.csv", "ブランノック")])
def test_a_party_keeps_its_names(file, name):
    report, [warning] = describe_cast([FAULTS / file])
    assert [who["name"] for who in report.data] == [name, "Sable", "Ilyra", "Tobit"]
    assert f"which gives '{name}'" in warning.message


def test_check_tells_of_a_guess_in_a_scene_a_pack_and_a_party():
    Path("pack").mkdir()
    files = {
        "scene.yaml": TERMINAL.read_text("utf-8"),
        "pack/palace.yaml": (FAULTS / "own-obstacles/palace.yaml").read_text("utf-8"),
        "party.yaml": "- {name: Ana, level: 3, speed: 30}\n",
    }
    for name, text in files.items():
        Path(name).write_bytes(f"# By Renée\n{text}".encode("cp1252"))
        assert "windows-1252, which gives 'Renée'" in problems_in(Path(name), Path("none"))[0].message
