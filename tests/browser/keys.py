"""Keys that are pressed twice, and keys that only seem to be."""

import time
from contextlib import contextmanager


@contextmanager
def double_press(page, key, gap_ms=180):
    """Press Enter, a letter or a digit, run the block, and press it again. The page sees `gap_ms` between."""
    keyboard, began = page.context.new_cdp_session(page), time.time()
    code = key if key == "Enter" else f"Digit{key}" if key.isdigit() else f"Key{key.upper()}"
    typed = {"key": key, "code": code, "text": "\r" if key == "Enter" else key}

    def press(ms):
        for kind in ("keyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "timestamp": began + ms / 1000, **typed})

    press(0)
    yield
    page.evaluate("window.hurried = true")
    press(gap_ms)
    page.evaluate("new Promise(requestAnimationFrame).then(() => { window.hurried = false })")
