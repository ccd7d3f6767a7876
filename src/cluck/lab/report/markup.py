"""HTML in which text stays text: whatever is not already `Html` is escaped."""

from html import escape


class Html(str):
    __slots__ = ()


def safe(content: object) -> Html:
    return content if isinstance(content, Html) else Html(escape(str(content)))


def join(*parts: object, between: str = "") -> Html:
    return Html(between.join(safe(part) for part in parts if part))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """
    >>> tag("p", "eggs & <hens>", class_="note", aria_hidden="true")
    '<p class="note" aria-hidden="true">eggs &amp; &lt;hens&gt;</p>'
    """
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{safe(value)}"' for key, value in attributes.items()
    )
    return Html(f"<{name}{written}>{join(*children)}</{name}>")
