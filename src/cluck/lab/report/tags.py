"""HTML elements as MarkupSafe's `Markup`: whatever else goes into one is escaped."""

from collections.abc import Sequence

from markupsafe import Markup, escape


def join(*parts: object, between: str = "") -> Markup:
    """Empty parts are left out."""
    return Markup(between).join(escape(part) for part in parts if part)


def tag(name: str, /, *children: object, **attributes: object) -> Markup:
    """
    >>> tag("p", "eggs & <hens>", class_="note", aria_hidden="true")
    Markup('<p class="note" aria-hidden="true">eggs &amp; &lt;hens&gt;</p>')
    """
    pairs = (Markup(' {}="{}"').format(k.rstrip("_").replace("_", "-"), v) for k, v in attributes.items())
    return Markup("<{0}{1}>{2}</{0}>").format(name, join(*pairs), join(*children))


def named(name: str, about: str) -> Markup:
    return join(name and tag("b", name), about, between=" · ")


def listed(items: Sequence[str]) -> Markup:
    return tag("ul", *(tag("li", item) for item in items), class_="list") if items else Markup()
