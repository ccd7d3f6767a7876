"""The page uses whatever font a device has. This init script makes it the same on every machine."""

WIDEST = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:root { font-family: "DejaVu Sans", Verdana !important }`);
    document.adoptedStyleSheets = [sheet];
}"""
"""What fits in the widest of the common fonts fits in the others."""
