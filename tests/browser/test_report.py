from axe_playwright_python.sync_playwright import Axe

from cluck.games.kitchen.settings import Settings
from cluck.lab.report.page import page
from tests.browser.checks import WCAG_22_AA, check_fit
from tests.games.kitchen.lab.report.small import TINY
from tests.lab.reporting import played

VIOLATIONS = """async (runOnly) => (await axe.run({ runOnly, resultTypes: ["violations"] })).violations
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target}`))"""


def test_a_report_can_be_read_on_any_screen_in_light_and_dark(browser):
    boards = [
        played("kitchen", "W" * 60 + ".csv", Settings((*TINY.board, "hallway"), 3)),
        played("kitchen", "alt.txt", TINY),
    ]
    with browser.new_context() as context:
        reader = context.new_page()
        reader.set_content(page(boards, "de", 1))
        reader.locator("[data-name=rulings] summary").click()
        reader.evaluate(Axe().axe_script)
        assert reader.evaluate(VIOLATIONS, WCAG_22_AA) == []
        reader.emulate_media(color_scheme="dark")
        assert reader.evaluate(VIOLATIONS, ["color-contrast"]) == []
        reader.evaluate("for (const numbers of document.querySelectorAll('details')) numbers.open = true")
        check_fit(reader)
