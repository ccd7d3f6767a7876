"""A variant file as people type it, paste it and save it."""

from random import Random

import pytest

from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant.file import parse_variant
from cluck.locales import LANGUAGES, part_of_catalogue, text
from cluck.locales.phrase import in_language
from tests.games.variants import EXAMPLES, example

SLIPS = {
    "n = –1": "dash",
    'land = { effects = [{ do = "move", n = −3 }] }': "dash",
    "title = “Dragon”": "curly_quote",
    'title = "Dragon”': "curly_quote",
    'title = “Dragon"': "curly_quote",
    "title = 'Dragon’": "curly_quote",
    "title = «Dragon»": "curly_quote",
    'title = "Ann’s game” # hers': "curly_quote",
    "title = \"Ann's game”": "curly_quote",
    'board = ["attic”, "kitchen”]': "curly_quote",
    'cases = [{ if = "hen”, moves = [{ from = "hen" }] }]': "curly_quote",
    'title = "Dragon': "unclosed_quote",
    "title = 'Dragon": "unclosed_quote",
    'title = """Dragon': "unclosed_quote",
    'cases = [{ if = "hen, moves = [{ from = "hen" }] }]': "unclosed_quote",
    "```toml": "code_fence",
    "```": "code_fence",
    "target\xa0= 4": "special_space",
    "\u200btarget = 4": "special_space",
    "dice = [4, 4": "unclosed_square",
    "[cards.owl": "unclosed_square",
    "land = { may = true": "unclosed_brace",
    'cases = [{ moves = [{ to = "egg" }] ]': "unclosed_brace",
    'game = "kitchen"': "twice",
    "land = { may = true, may = false }": "twice",
    r'title = "Hens\Foxes"': "backslash",
    "// Ours": "comment",
    "target = 4 // for Ann": "comment",
    "target: 4": "colon",
    "[cards.Big Owl]": "id",
    "[cards.hérisson]": "id",
    "eggs to win = 3": "id",
    "Our new game": "no_equals",
    "target =": "no_value",
    "dice = [4,, 4]": "extra_comma",
    "target = 4,": "extra_comma",
    "land = { may = True }": "true_or_false",
    "title = Ann's game": "bare_word",
    "board = [kitchen, hallway]": "bare_word",
    'board = ["kitchen", "attic" "hallway"]': "no_comma",
    "target = 4 pieces = 2": "extra_text",
    "target = = 4": "other",
}


def refusal(typed):
    with pytest.raises(BadKey) as refused:
        parse_variant(typed.encode() if isinstance(typed, str) else typed)
    return refused.value


@pytest.mark.parametrize(
    "after", ["", "\n", "\r\n\r\n[cards.fox]\r\ncopies = 2"], ids=["end", "line", "more"]
)
@pytest.mark.parametrize(("line", "slip"), SLIPS.items(), ids=range(len(SLIPS)))
def test_a_slip_is_named_with_its_line_in_every_language(line, slip, after):
    refused = refusal(f'# Ours\ngame = "chicken"\n{line}{after}')
    assert str(refused).startswith(f"line 3: {text('en', f'fault.slip.{slip}')}. That line is: ")
    for language in LANGUAGES:
        assert text(language, f"fault.slip.{slip}") in in_language(refused.phrase, language)


def test_every_slip_that_has_a_text_is_tried():
    known = {key.removeprefix("fault.slip.") for key in part_of_catalogue("en", "fault") if ".slip." in key}
    assert known == {*SLIPS.values(), "game_under_heading"}


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ('[cards.owl]\ncopies = 2\ngame = "chicken"', "line 3: game stands under a [heading]"),
        ('Here it is:\n\n```toml\ngame = "chicken"\n```', "line 3: these marks came with text copied"),
        ("land = {\n  may = true\n  effects = []\n}", "line 3: put a comma"),
        ("cases = [\n  {},\n  {},\n\n[cards.fox]\n", "line 1: a [ opens here"),
        ("{\\rtf1\\ansi game}", "this is rich text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\0\0\1", "it is not a text file"),
        ("target = " + "9" * 5000, "a number in it is far too long"),
    ],
    ids=range(7),
)
def test_a_fault_of_the_whole_file_is_named(typed, message):
    assert str(refusal(typed)).startswith(message)


def test_braces_may_run_over_several_lines_and_end_with_a_comma():
    typed = b"land = {\n  may = true, # if they like\n  effects = [{ n = 2, }],\n}"
    assert parse_variant(typed) == {"land": {"may": True, "effects": [{"n": 2}]}}


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_it_opens_however_an_editor_saved_it(encoding, line_end):
    typed = EXAMPLES["badger-night"].read_text(encoding="utf-8")
    assert parse_variant(typed.replace("\n", line_end).encode(encoding)) == example("badger-night")


def test_it_opens_from_an_old_notepad():
    assert parse_variant('title = "L’été des œufs"'.encode("cp1252")) == {"title": "L’été des œufs"}


def test_any_mistyped_character_is_read_or_refused_with_a_line():
    rng = Random(1)
    sound = EXAMPLES["funfair"].read_text(encoding="utf-8")
    messages = []
    for _ in range(300):
        at = rng.randrange(len(sound))
        typed = sound[:at] + rng.choice([*"\"'[]{}=,.#\\\n”–", ""]) + sound[at + 1 :]
        try:
            parse_variant(typed.encode())
        except BadKey as error:
            messages.append(str(error))
    assert len(messages) > 100
    assert [message for message in messages if not message.startswith("line ")] == []
