"""The docs lead somewhere: their links, the source paths that they name, and the pages that code names."""

import re
from pathlib import Path

import pytest

from cluck.hosting.codes import read_code

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "cluck"
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
GAME_FOLDERS = [spec.parent for spec in PACKAGE.glob("games/*/spec.py")]

LINK = re.compile(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)")
SOURCE_PATH = re.compile(r"`([\w.*-]+/(?:[\w.*-]+/)*(?:[\w*-]+\.[a-z]+)?)`")
PLACEHOLDER = re.compile(r"NAME|LANG|PART")
CODE_SUFFIXES = {".py", ".js", ".css", ".json", ".toml", ".typ", ".sh", ""}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    for path, anchor in LINK.findall(prose(page)):
        target = (page.parent / path).resolve() if path else page
        yield target, anchor


def exists(source_path):
    """A path starts at the repository, at the package or at a game's folder."""
    pattern = PLACEHOLDER.sub("*", source_path)
    return any(any(start.glob(pattern)) for start in (ROOT, PACKAGE, *GAME_FOLDERS))


@each_page
def test_links_lead_to_a_file_and_its_heading(page):
    for target, anchor in links(page):
        assert target.exists()
        if anchor:
            assert anchor in anchors(target)


@each_page
def test_source_paths_exist(page):
    assert [path for path in SOURCE_PATH.findall(prose(page)) if not exists(path)] == []


@each_page
def test_a_table_could_have_each_example_code(page):
    codes = re.findall(r'(?:/t/|"code": ")([A-Z]{5})\b', page.read_text(encoding="utf-8"))
    assert [code for code in codes if read_code(code) is None] == []


def test_every_page_has_a_link_to_it():
    linked = {target for page in PAGES for target, _ in links(page) if target != page}
    assert set(ROOT.glob("docs/**/*.md")) - linked == set()


def test_pages_that_code_and_messages_name_exist():
    files = [
        *PACKAGE.rglob("*"),
        *ROOT.glob("scripts/*"),
        *ROOT.glob("tools/**/*.py"),
        *ROOT.glob("tests/**/*.py"),
    ]
    named = set()
    for file in files:
        if file.is_file() and file.suffix in CODE_SUFFIXES:
            named.update(re.findall(rb"docs/[\w/-]+\.md", file.read_bytes()))
    assert named
    assert [page for page in named if not (ROOT / page.decode()).exists()] == []
