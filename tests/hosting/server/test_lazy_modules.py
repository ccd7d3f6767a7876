from cluck.hosting.page_files import web_file
from cluck.hosting.server.lazy_modules import lazy_modules


def test_parts_are_found_however_deep_and_in_the_order_of_their_styles():
    parts = lazy_modules()
    expected = [
        "web/table/menu.js",
        "games/chicken/web/screen/screen.js",
        "games/chicken/web/seats/zones.js",
    ]
    assert [part for part in parts if part in expected] == expected
    assert (
        parts.index("web/workshop/page.js")
        < parts.index("games/kitchen/web/editor/editor.js")
        < parts.index("games/kitchen/web/editor/wish.js")
    )
    assert all(web_file(part).is_file() for part in parts)


def test_types_the_first_visit_and_the_static_site_are_no_parts():
    assert not {"web/lib/game_interface.js", "web/table/table.js", "web/offline/get_cluck.js"} & set(
        lazy_modules()
    )
