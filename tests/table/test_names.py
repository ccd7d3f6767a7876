import pytest

from cluck import protocol
from tests.table.family import Family


def names(phone):
    return [seat.name for seat in phone.info.seats]


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李雷",
        "مريم",
        "अनन्या",
        "👩‍👩‍👧‍👦" * 20,
        "<b>Al</b>",
        "W" * 20,
        "",
        "نیک\u200cنام",
        "क्\u200dषमा",
    ],
)
def test_names_in_any_script_are_kept_as_typed(name):
    assert names(Family("chicken").join(name)) == [name]


@pytest.mark.parametrize("name", ["^^", "👍🏽" * 20, "🇫🇷" * 20, "👩🏽‍❤️‍💋‍👨🏿" * 20])
def test_a_name_is_as_long_as_it_looks(name):
    assert names(Family("chicken").join(name)) == [name]


def test_a_name_pasted_from_an_address_book_loses_its_unseen_marks():
    assert names(Family("chicken").join("\u202aAnn\u202c \u2068Lee\u2069")) == ["Ann Lee"]


@pytest.mark.parametrize(
    "name",
    [
        "W" * 21,
        "^" * 20 + "W",
        "a\x00b",
        "\u202eevil",
        "\u200b",
        "\u3164",
        "a" + "\u0301" * 500,
        "\ud800",
        "\u200d".join("W" * 21),
        "\u200d".join("👩" * 30),
        "\ufe0f",
    ],
)
def test_a_name_that_is_too_long_or_cannot_be_seen_is_refused(name):
    phone = Family("chicken").watch()
    assert (phone.send(protocol.Sit, name=name), names(phone)) == ("bad_name", [])


@pytest.mark.parametrize(
    "twin",
    [
        *(f"Ann{unseen} Lee" for unseen in "\u200b\u00ad\ufe0f\u200e\u200d\u2060\u034f\U000e0041\u3164"),
        "Ann\u00a0Lee",
        "Ann \u200b Lee",
        "Ａｎｎ Ｌｅｅ",
    ],
    ids=ascii,
)
def test_a_name_that_looks_like_one_at_the_table_is_taken(twin):
    family = Family("chicken")
    family.join("Ann Lee")
    assert family.watch().send(protocol.Sit, name=twin) == "name_taken"


def test_names_that_differ_by_an_accent_or_a_skin_tone_are_two_names():
    family, different = Family("chicken"), ["Zoe", "Zoë", "👍", "👍🏽"]
    assert names([family.join(name) for name in different][-1]) == different
