"""The site makes a variant's kit, and opens a HEIC photo, with libraries that it fetches only then."""

from io import BytesIO
from zipfile import ZipFile

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from cluck.engine.variant import Variant
from cluck.engine.variant.link import write_link
from cluck.printing.typesetter import make_file
from tests.browser.party import PATIENCE_MS, control, press, words
from tests.browser.site.versions import keep_fewer_files
from tests.browser.workshop.picturing import photo_on_show, pick_photo
from tests.engine.own_pictures.samples import DRAWING, SECRET, is_upright, photo, with_pictures
from tests.printing.paper import kit_of, sheets_of

OURS = Variant.of(with_pictures(DRAWING) | {"title": "Zoë’s 🦡", "credit": "By class 4B"})
NO_FIGURES = """import(document.baseURI + "static/web/lib/backend.js").then(({ backend }) => {
    const plain = backend.fetch;
    backend.fetch = (path, how) => (path === "api/report" ? new Promise(() => {}) : plain(path, how));
})"""


def workshop(family, variant, **device):
    page = family.visit(f"?lab{write_link(variant)}", **device)
    page.evaluate(NO_FIGURES)
    return page


def fetched_on_demand(family):
    return {name.removeprefix("on_demand/") for name, _ in family.files.sent if name.startswith("on_demand/")}


def download(page, key):
    with page.expect_download(timeout=3 * PATIENCE_MS) as made:
        press(page, key)
    return made.value.path().read_bytes()


def test_a_variants_kit_is_printed_with_typst_that_comes_only_then_and_stays(family):
    keep_fewer_files(family.files)
    page = family.visit(offline_copy=True)
    family.wait_until_kept()
    page.evaluate(NO_FIGURES)
    family.open(f"lab{write_link(OURS)}")
    expect(page.locator("main.workshop")).to_be_visible()
    press(page, "workshop.print")
    assert fetched_on_demand(family) == set()

    family.expected_errors.append("503")
    family.files.failing.add("on_demand/typst.bin")
    press(page, "table.print.make")
    expect(page.get_by_text(words(page, "refusal.no_download"))).to_be_visible()
    family.files.failing.clear()

    pdf = download(page, "table.print.make")
    assert not pypdfium2.raw.FPDF_VIEWERREF_GetPrintScaling(pypdfium2.PdfDocument(pdf))
    paper = page.locator("input[name=paper]:checked + span").inner_text()
    installed = make_file(kit_of("chicken", variant=OURS, paper="a4" if paper == "A4" else "letter"))
    assert [sheet.text() for sheet in sheets_of(pdf)] == [sheet.text() for sheet in sheets_of(installed)]
    assert "pdfium.bin" not in fetched_on_demand(family)
    kept = "caches.match('on_demand/typst.bin', { ignoreSearch: true }).then(Boolean)"
    assert page.evaluate(kept)


@pytest.mark.wide
def test_a_shops_images_are_those_that_the_installed_cluck_makes(family):
    page = workshop(family, OURS)
    press(page, "workshop.print")
    press(page, "table.print.for.shop", "radio")
    here = ZipFile(BytesIO(download(page, "table.print.make_zip")))
    installed = ZipFile(BytesIO(make_file(kit_of("chicken", variant=OURS, purpose="shop"))))
    assert here.namelist() == installed.namelist()
    for name in (name for name in here.namelist() if name.endswith(".png")):
        one, other = (Image.open(BytesIO(each.read(name))) for each in (here, installed))
        assert (one.size, one.info["dpi"]) == (other.size, other.info["dpi"])
        difference = ImageChops.difference(one.convert("RGB"), other.convert("RGB"))
        assert max(ImageStat.Stat(difference).mean) < 3, name


@pytest.mark.wide
def test_a_letter_that_the_sites_fonts_lack_is_named(family):
    page = workshop(family, {"game": "chicken", "title": "👩🏽‍🌾 1️⃣ 鶏"})
    press(page, "workshop.print")
    press(page, "table.print.make")
    expect(page.locator("dialog .problem")).to_contain_text("“鶏” (U+9D8F)")


def test_a_heic_photo_is_opened_in_the_browser(family):
    page = workshop(family, {"game": "chicken"})
    control(page, "editor.new.cards").click()
    pick_photo(page, photo("HEIF", (768, 512)), "IMG_0001.HEIC")
    data, image = photo_on_show(page)
    assert (image.size, is_upright(image), SECRET in data) == ((341, 512), True, False)
    assert fetched_on_demand(family) == {"libheif.js"}
