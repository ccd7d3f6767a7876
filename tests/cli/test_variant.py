import json

from tests.cli.running import cluck

ODD = 'game = "kitchen"\ntitle = "Ours"\neggs_to_win = 3\nrooms.attic.name = "Attic"\n'


def test_a_variant_is_told_with_what_differs_first_and_what_is_odd_last(tmp_path):
    (file := tmp_path / "ours.toml").write_text(ODD, encoding="utf-8-sig", newline="\r\n")
    ran = cluck("variant", file)
    assert ran.status == 0
    assert ran.out.startswith(
        "Ours (Chicken in the Kitchen)\n\nWhat is different\n  - The first with three eggs wins."
    )
    assert ran.out.endswith("  ! rooms.attic: The room “Attic” is not on the board.\n")
    said = json.loads(cluck("variant", file, "--json", "--lang", "it").out)
    assert said["oddities"] == [{"key": "rooms.attic", "text": "La stanza «Attic» non è sul tabellone."}]


def test_a_bad_file_or_language_is_refused_with_its_cause(tmp_path):
    (file := tmp_path / "ours.toml").write_text(ODD + "dice = [1]", encoding="utf-8")
    for args, cause in (((), "ours.toml: dice[1]"), (("--lang", "xx"), "not a language")):
        ran = cluck("variant", file, *args)
        assert (ran.status, ran.out, cause in ran.err) == (2, "", True)


def test_a_key_of_thousands_of_parts_is_refused_unread(tmp_path):
    (file := tmp_path / "ours.toml").write_text("a.'b' . \"c\"." * 500 + "d = 1", encoding="utf-8")
    assert "nested too deeply" in cluck("variant", file).err
