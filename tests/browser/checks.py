"""What every screen must pass: it is accessible, and it fits."""

from functools import cache

from axe_playwright_python.sync_playwright import Axe

from tests.browser.party import LAPTOP, PHONE, SMALL_PHONE, TV_4K, resize

thorough = False
"""Set by `--all`. Every screen is then checked in the dark theme and at 4K, not just those that ask."""

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
"""Only colours differ between the themes."""

VIOLATIONS = """async ({ theme, rules }) => {
    const root = document.documentElement.dataset;
    const chosen = root.theme;
    root.theme = theme;
    // What happens to lie under a dialog's sticky button can be scrolled out from under it.
    const sticky = [...document.querySelectorAll(".dialog-action")];
    for (const button of sticky) button.style.position = "static";
    const { violations } = await axe.run({ runOnly: rules, resultTypes: ["violations"] });
    for (const button of sticky) button.style.position = "";
    root.theme = chosen;
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${theme}, ${id}, ${node.target}: ${node.failureSummary}`));
}"""

OVERFLOWS = """async () => {
    // Containers are measured at the end of the first.
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    const found = [], width = document.documentElement.clientWidth;
    for (const box of [document.documentElement, ...document.querySelectorAll("dialog")])
        if (box.scrollWidth > box.clientWidth) found.push(`${box.localName} scrolls sideways`);
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode, parent = text.parentElement;
        if (!text.data.trim() || parent.closest(".sr-only, svg")) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        range.selectNode(text);
        const cut = getComputedStyle(parent).textOverflow === "ellipsis";
        const at = (cut ? parent : range).getBoundingClientRect();
        const box = parent.closest("button, a.button, label, .badge, .panel, dialog, body");
        const room = box.getBoundingClientRect();
        if (at.left < Math.max(room.left, 0) - 2 || at.right > Math.min(room.right, width) + 2)
            found.push(`"${text.data}" sticks out of ${box.localName}.${box.className}`);
    }
    return found;
}"""


BROKEN_WORDS = """() => {
    const found = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest(".sr-only")) continue;
        // Longer ones may be wider than the window.
        for (const { 0: word, index } of text.data.matchAll(/(?<!\\p{L})\\p{L}{2,12}(?!\\p{L})/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            if (range.getClientRects().length > 1) found.push(`"${word}" is broken`);
        }
    }
    return found;
}"""


@cache
def axe_script():
    return Axe().axe_script


def check_access(page, *, dark=False):
    """axe-core finds no WCAG 2.2 AA violation in the light theme, nor with `dark` in the dark one."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_script())
    found = page.evaluate(VIOLATIONS, {"theme": "light", "rules": WCAG_22_AA})
    if dark or thorough:
        found += page.evaluate(VIOLATIONS, {"theme": "dark", "rules": COLOUR_RULES})
    assert not found, "\n".join(found)


def check_fit(page, sizes=None):
    """At each size nothing scrolls sideways, and no text sticks out of its button, panel or window."""
    usual = (SMALL_PHONE, LAPTOP, TV_4K) if thorough else (SMALL_PHONE, LAPTOP)
    before = page.viewport_size
    for width, height in sizes or usual:
        page.set_viewport_size({"width": width, "height": height})
        found = page.evaluate(OVERFLOWS)
        assert not found, f"At {width} by {height}: {found}"
    if page.viewport_size != before:
        resize(page, (before["width"], before["height"]))


def check_large_text(page):
    """With the browser's text at 200% a phone's page still fits, and no ordinary word is broken."""
    before, browser = page.viewport_size, page.context.new_cdp_session(page)
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    found = page.evaluate(OVERFLOWS) + page.evaluate(BROKEN_WORDS)
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
    assert not found, f"At 200%: {found}"
    browser.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.set_viewport_size(before)
