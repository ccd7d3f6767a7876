import json
from pathlib import Path

from cluck.variants import example_variants
from tests.cli.running import cluck


def test_the_examples_are_listed():
    listed = cluck("variant")[1]
    assert all(name in listed for name in example_variants())
    assert json.loads(cluck("variant", "--json")[1])["examples"]["funfair"]["dice"] == [8]


def test_an_example_is_copied_with_its_comments_and_never_over_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cluck("variant", "funfair", "--copy", "ours.toml")[0] == 0
    status, _, said = cluck("variant", "market-day", "--copy", "ours.toml")
    assert (status, "exists already" in said) == (2, True)
    assert Path("ours.toml").read_bytes() == example_variants()["funfair"].read_bytes()
    assert cluck("variant", "--copy", "other.toml")[0] == 2
