"""A game's editor on a page of its own, so that a test can see each draft that it gives."""

from playwright.sync_api import expect

from tests.browser.party import control

MOUNT = """async (first) => {
    const { load } = await import("./static/web/lib/loading.js");
    const { draw } = await import("./static/web/lib/dom.js");
    const { games, loadAllAssets } = await import("./static/web/lib/games.js");
    await loadAllAssets();
    const { editor } = await load(games[first.game].editor());
    const root = document.createElement("main");
    root.style.cssText = "max-width: 34rem; padding: 8px";
    document.querySelector("main").replaceWith(root);
    window.change = (variant) => {
        window.variant = variant;
        draw(root, editor.show({ variant, change, shorten: change }));
    };
    change(first);
}"""


class Editor:
    def __init__(self, party, variant, **device):
        self.page = party.open(**device)
        expect(self.page.locator(".home")).to_be_visible()
        self.page.evaluate(MOUNT, variant)
        self.settle()

    def settle(self):
        expect(self.page.locator(".ed[aria-busy=false]")).to_be_attached()

    @property
    def variant(self):
        self.settle()
        return self.page.evaluate("variant")

    @property
    def sentence(self):
        return self.page.locator(".ed-preview p")

    @property
    def refusal(self):
        return self.page.locator(".ed-refusal")

    def tap(self, *labels):
        """Buttons, by a part of their names."""
        for label in labels:
            within = "dialog" if self.page.locator("dialog").count() else ".ed"
            self.page.locator(within).get_by_role("button", name=label).first.click()

    def open(self, thing):
        self.page.locator(f"[data-thing='{thing}']").click()

    def step(self, label, by):
        stepper = self.page.get_by_role("group", name=label, exact=True)
        for _ in range(abs(by)):
            stepper.get_by_role("button").nth(int(by > 0)).click()

    def unfold(self, title):
        self.page.locator("summary", has_text=title).click()

    def unfold_all(self):
        self.page.locator(".ed details").evaluate_all("(all) => all.forEach((each) => { each.open = true })")

    def done(self):
        control(self.page, "editor.done").first.click()
