from playwright.sync_api import expect

from cluck.engine.variant.writer import write_variant
from tests.engine.own_pictures.samples import with_pictures

LONG_LINE = " 100 200 300 100" * 1500


def test_a_guest_sees_all_the_pictures_that_a_variant_can_hold(evening):
    drawings = [f"drawing:#{number:06x} 6{LONG_LINE}" for number in range(15)]
    ann = evening.host("chicken", "Ann")
    ben = evening.join("Ben")
    evening.open_variant(ann, write_variant(with_pictures(*drawings)).encode())
    expect(ben.locator(".differences path[stroke-width='6']")).to_have_count(15)
