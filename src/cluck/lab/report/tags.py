"""HTML elements as MarkupSafe's `Markup`: whatever else goes into one is escaped."""

from collections.abc import Sequence

from markupsafe import Markup, escape

NOTHING = Markup()


def join(*parts: object, between: str = "") -> Markup:
    """Empty parts are left out."""
    return Markup(between).join(escape(part) for part in parts if part)


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """
    >>> tag("p", "eggs & <hens>", class_="note", aria_hidden="true")
    Markup('<p class="note" aria-hidden="true">eggs &amp; &lt;hens&gt;</p>')
    """
    written = [_attribute(key, value) for key, value in attributes.items()]
    return Markup("<{0}{1}>{2}</{0}>").format(name, join(*written), join(*children))


def named(name: str, about: str) -> Markup:
    """A line that starts with a name in bold, if there is one."""
    return join(tag("b", name) if name else NOTHING, about, between=" · ")


def listed(items: Sequence[str]) -> Markup:
    if not items:
        return NOTHING
    return tag("ul", *(tag("li", item) for item in items), class_="list")


def _attribute(key: str, value: object) -> Markup:
    name = key.rstrip("_").replace("_", "-")
    return Markup(' {}="{}"').format(name, value)
