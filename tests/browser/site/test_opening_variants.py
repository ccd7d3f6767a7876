"""What only the site's Python shows: its TOML reader, and its small stack."""

import base64
import zlib

from playwright.sync_api import expect

from tests.browser.party import PATIENCE_MS, press, words

BRACKETS = "[" * 5000 + "]" * 5000


def open_file(page, typed):
    with page.expect_file_chooser() as chooser:
        press(page, "workshop.open_file")
    chooser.value.set_files({"name": "ours.txt", "mimeType": "", "buffer": typed.encode("utf-16")})


def test_python_outlives_deep_nesting_and_then_reads_a_typed_variant(family):
    packed = base64.b32encode(zlib.compress(f'{{"a": {BRACKETS}}}'.encode())).decode().rstrip("=")
    page = family.visit(f"lab#variant=1&z={packed}", locale="de")
    expect(page.get_by_text(words(page, "workshop.link.damaged"))).to_be_visible(timeout=3 * PATIENCE_MS)
    family.close_dialogs(page)

    open_file(page, f'game = "chicken"\na = {BRACKETS}')
    expect(page.locator("dialog")).to_contain_text(words(page, "fault.too_deep"))
    family.close_dialogs(page)

    open_file(page, 'game = "chicken"\ntarget = –1')
    expect(page.locator("dialog")).to_contain_text(f"Zeile 2: {words(page, 'fault.slip.dash')}")
    family.close_dialogs(page)

    open_file(page, 'game = "chicken"\ncards.owl = {\n  name = "Eule",\n  picture = "🦉 ",\n}')
    expect(page.locator("#toast")).to_have_text(words(page, "workshop.opened", name="ours.txt"))
