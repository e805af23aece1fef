import string
import unicodedata

import pytest

from kiosk.screen import letters, system_font


@pytest.fixture
def no_fonts(monkeypatch):
    def forget():
        for cached in (system_font.draw, system_font._font_files, letters.line, letters.fitted):
            cached.cache_clear()

    monkeypatch.setattr(system_font, "FOLDERS", ())
    forget()
    yield
    forget()


def rows(text):
    image = letters.line(text)
    image = image.crop(image.getbbox())
    pixels = range(image.width)
    return [
        "".join(".#"[bool(image.getpixel((x, y)))] for x in pixels) for y in range(image.height)
    ]


def test_accents_stack_over_their_letter():
    assert rows("ë") == ["#..#", "....", *rows("e")]
    assert rows("ễ") == [".#.#", "#.#.", "....", ".##.", "#..#", "....", *rows("e")]


def test_a_name_typed_with_combining_marks_is_the_same_name():
    assert letters.line(unicodedata.normalize("NFD", "Nguyễn")) == letters.line("Nguyễn")


def test_latin_letters_need_no_font_and_all_look_different(no_fonts):
    lower = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿąćčďđęěğłńňőœřśşšťůűźżžơưếềểễệớờởỡợứừửữựắằẳẵặấầẩẫậ"
    alphabet = lower + lower.upper() + string.ascii_letters + string.digits + string.punctuation
    assert letters.unshowable(alphabet) == ""
    images = [letters.line(letter) for letter in alphabet]
    assert {image.height for image in images} == {letters.LINE_HEIGHT}
    assert len({(image.size, image.tobytes()) for image in images}) == len(alphabet)


@pytest.mark.parametrize(
    ("name", "short"),
    [
        ("Nguyễn", "Nguyễn"),
        ("Princess Sparkle Pants", "Princess…"),
        ("Wolfgang-Maximiliana", "Wolfgang-M…"),
    ],
)
def test_a_long_name_is_shortened_at_a_word_or_a_letter(name, short):
    assert letters.shortened(name, 56) == short


def test_other_scripts_come_from_a_system_font():
    if not any("dejavusans" in path.name.lower() for path in system_font._font_files()):
        pytest.skip("needs the DejaVu fonts (fonts-dejavu-core)")
    assert letters.unshowable("Маша Ζωή ❤️") == ""
    assert letters.line("Маша").tobytes() != letters.line("Даша").tobytes()
    assert letters.unshowable("Маша \U000f0000") != ""


def test_with_no_font_check_says_so_and_the_box_shows_boxes(no_fonts, home, cli):
    (home / "party.toml").write_text('[[hero]]\nname = "Bo Маша"', encoding="utf-8")
    status, out, _ = cli("check")
    assert (status, 'No font on this machine has "Маша"' in out) == (0, True)
    assert rows("Ж") == ["#####", *["#...#"] * 5, "#####"]
