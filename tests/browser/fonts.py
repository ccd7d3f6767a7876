"""The page uses whatever font a device has. These init scripts make it the same on every machine."""

from base64 import b64encode
from importlib.resources import files

_WEAR = """const sheet = new CSSStyleSheet();
sheet.replaceSync(`:root { font-family: ${family} !important }`);
document.adoptedStyleSheets = [sheet];"""

WIDEST = f"""{{ const family = '"DejaVu Sans", Verdana'; {_WEAR} }}"""
"""What fits in the widest of the common fonts fits in the others."""


def rounded():
    """Nunito, from the printed kits."""
    font = b64encode((files("fontpkg_nunito") / "files" / "Nunito[wght].ttf").read_bytes()).decode()
    return f"""{{
        const family = "Nunito", data = Uint8Array.from(atob("{font}"), (byte) => byte.charCodeAt(0));
        document.fonts.add(new FontFace(family, data, {{ weight: "200 1000" }}));
        {_WEAR}
    }}"""
