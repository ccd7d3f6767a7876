REDRAW = """async () => {
    const { draw, h } = await import("./static/web/lib/dom.js");
    const root = document.body.appendChild(document.createElement("div")), pressed = [];
    const show = (warning, keys) => draw(root,
        warning && h("p", {}, warning),
        keys.map((key) => h("button", { key, id: key, onclick: () => pressed.push(key + warning) }, key)));
    show("", ["a", "b", "c"]);
    const kept = root.querySelector("#b");
    kept.focus();
    const animation = kept.animate({ opacity: [0, 1] }, 1e6);
    show("<i>", ["new", "b", "c"]);
    kept.click();
    const focused = document.activeElement === kept;
    return [root.textContent, focused, kept.getAnimations()[0] === animation, pressed];
}"""


def test_a_redraw_keeps_focus_and_animations_and_takes_the_new_handler(party):
    assert party.open().evaluate(REDRAW) == ["<i>newbc", True, True, ["b<i>"]]


TRANSLATE = """async () => {
    const { draw, h } = await import("./static/web/lib/dom.js");
    const root = document.body.appendChild(document.createElement("div")), seen = [];
    const show = (eggs, more) => {
        draw(root, h("p", {}, `${eggs} eggs`, h("b", {}, "!"), more));
        seen.push(root.textContent);
    };
    // As Chrome does it.
    const translate = () => {
        const text = root.firstChild.firstChild, font = document.createElement("font");
        font.textContent = text.data.replace("eggs", "eieren");
        text.replaceWith(font);
    };
    show(2);
    translate();
    show(2);
    show(3);
    translate();
    show(3, "?");
    return seen;
}"""


def test_a_redraw_keeps_the_browsers_translation_until_the_text_changes(party):
    assert party.open().evaluate(TRANSLATE) == ["2 eggs!", "2 eieren!", "3 eggs!", "3 eggs!?"]
