from cluck.host.files import WEB
from cluck.server.late_parts import late_parts


def test_parts_are_found_however_deep_and_in_the_order_of_their_styles():
    parts = late_parts()
    expected = ["shell/table_menu.js", "chicken/screen.js", "chicken/zones.js"]
    assert [part for part in parts if part in expected] == expected
    assert (
        parts.index("workshop/page.js")
        < parts.index("kitchen/editor/editor.js")
        < parts.index("kitchen/wish.js")
    )
    assert all((WEB / part).is_file() for part in parts)


def test_types_the_first_visit_and_the_static_site_are_no_parts():
    assert not {"lib/game_interface.js", "shell/table.js", "site/get_cluck.js"} & set(late_parts())
