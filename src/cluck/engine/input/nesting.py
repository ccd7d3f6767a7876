"""The guard between what people send and a parser.

Parsers recurse. On a computer deep nesting is a `RecursionError`, but in a browser it ends Python itself.
So the depth is measured first, without recursion, and only as far as the first level too many.
"""

import re

DEEPEST = 32
"""Cluck's deepest format, a variant within a record, has 9 levels."""

_JSON_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
TOML_TOKEN = re.compile(
    r"""
      (?P<string>
          "{3} (?: [^"\\]++ | \\[\s\S] | "(?!"") )*+ "{3,5}
        | '{3} (?: [^']++ | '(?!'') )*+ '{3,5}
        | "(?!"") (?: [^"\\\n]++ | \\. )*+ "
        | '(?!'') [^'\n]*+ '
      )
    | (?P<unclosed_string> ["']{3} [\s\S]* | ["'] .* )
    | (?P<comment> \# .* )
    | (?P<opening> [\[{] )
    | (?P<closing> [\]}] )
    | (?P<dot> \.+ )
    | (?P<separator> [,\n] )
    """,
    re.VERBOSE,
)


def json_too_deep(data: bytes | str, deepest: int = DEEPEST) -> bool:
    """
    >>> json_too_deep('[[["[[["]]]', 3), json_too_deep("[[[[]]]]", 3)
    (False, True)
    """
    if isinstance(data, str):
        data = data.encode(errors="replace")
    if data.count(b"{") + data.count(b"[") <= deepest:
        return False
    depth = 0
    for token in _JSON_TOKEN.finditer(data):
        if token[0] in (b"[", b"{"):
            depth += 1
        elif token[0] in (b"]", b"}"):
            depth -= 1
        if depth > deepest:
            return True
    return False


def toml_too_deep(text: str, deepest: int = DEEPEST) -> bool:
    """Each dot in a key is a level too.

    >>> toml_too_deep("a.b = [[1]] # [[[", 3), toml_too_deep("a.b.c = [[1]]", 3)
    (False, True)
    """
    depth = 0
    # The depth at which an entry begins: in the file, and in each bracket that is open.
    entries_at = [0]
    for token in TOML_TOKEN.finditer(text):
        match token.lastgroup:
            case "dot":
                depth += 1
            case "opening":
                depth += 1
                entries_at.append(depth)
            case "closing" if len(entries_at) > 1:
                depth = entries_at.pop() - 1
            case "separator":
                depth = entries_at[-1]
        if depth > deepest:
            return True
    return False
