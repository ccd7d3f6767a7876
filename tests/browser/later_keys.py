"""Keys that joined version 1 of the browser's storage later, as the page first wrote them."""

import json
from pathlib import Path

STORED = json.loads((Path(__file__).parent / "fixtures" / "storage-1-later-keys.json").read_bytes())
CODE, DIGEST = "ZTWXB", "263dc6cb1710dc06"


def restore(page, name, *, code=CODE, digest=DIGEST):
    """A server makes its own codes and digests, so today's take the place of the stored ones."""
    key = f"cluck.1.{name}"
    text = STORED[key].replace(CODE, code).replace(DIGEST, digest)
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
