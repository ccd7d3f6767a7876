"""The server's own page as plain files, with the site's scripts, a manifest and icons."""

import asyncio
import json
import re
from base64 import b64encode
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import typst
from rjsmin import jsmin

from cluck.hosting.browser.backend import BrowserBackend
from cluck.hosting.browser.contexts import is_for_guests
from cluck.hosting.minify import read_minified
from cluck.hosting.page_files import WEB, bundles, web_files
from cluck.locales import LANGUAGES, text
from cluck.routes.index import ROUTES
from cluck.routes.route import PLACEHOLDERS
from tools.site.downloads import downloads
from tools.site.servers import Servers

SERVICE_WORKER = "service_worker.js"
FAILED_START = WEB / "offline" / "failed_start.js"
PAGES = ("lab", "replay", "join", "playtest")
"""These have addresses that can be typed. A server's links work too, with only their start changed."""
SKY = "#bfe5f7"
CREAM = "#fff3d6"
ICONS = {"icon-180.png": 180, "icon-192.png": 192, "icon-512.png": 512}
POLICY = "default-src 'self'; img-src 'self' data: blob:; base-uri 'self'; form-action 'self'"


def page(runtime_bytes: int, wheel: str, servers: Servers) -> dict[str, bytes]:
    """`runtime_bytes` is for the progress bar, and `wheel` is the name of the installed Cluck's file."""
    files = {}
    for path, file in web_files().items():
        if _ships_on_its_own(file):
            files[f"static/{path}"] = read_minified(file)
    for path, make in bundles(site=True).items():
        files[path] = make()
    for name, size in ICONS.items():
        files[name] = _icon(size)
    files["libraries/peerjs.js"] = (downloads() / "peerjs" / "dist" / "peerjs.min.js").read_bytes()
    files["libraries/uqr.js"] = bytes(jsmin((downloads() / "uqr" / "dist" / "index.mjs").read_bytes()))
    files["manifest.json"] = _manifest()
    return files | entry_files(runtime_bytes, wheel, servers)


def entry_files(runtime_bytes: int, wheel: str, servers: Servers) -> dict[str, bytes]:
    """Those that depend on the servers."""
    files = asyncio.run(_fixed_answers(servers))
    html = _index(runtime_bytes, wheel, servers)
    files["index.html"] = html
    for name in PAGES:
        files[f"{name}/index.html"] = html.replace(b'<base href="./"', b'<base href="../"')
    return files


def service_worker(files: dict[str, bytes]) -> bytes:
    """The one that keeps these files."""
    hashes = {path: _hash(files[path]) for path in sorted(files)}
    file_list = f"self.FILES = {json.dumps(hashes, indent=0)};\n"
    return file_list.encode() + (WEB / "offline" / SERVICE_WORKER).read_bytes()


def _ships_on_its_own(file: Path) -> bool:
    """The others are built into another file. Drawings come in bundles, but the page also links the logo."""
    if file in (WEB / "index.html", WEB / "offline" / SERVICE_WORKER, FAILED_START):
        return False
    is_drawing = file.parent.parent.name == "art"
    return not is_drawing or file.stem == "logo"


def _hash(body: bytes) -> str:
    return f"sha256-{b64encode(sha256(body).digest()).decode()}"


def _failed_start_script() -> str:
    keys = [f"site.failed.{cause}" for cause in ("file", "media_type", "download")]
    texts = {language: {key: text(language, key) for key in keys} for language in LANGUAGES}
    return f"self.TEXTS = {json.dumps(texts)};\n{FAILED_START.read_text(encoding='utf-8')}"


async def _fixed_answers(servers: Servers) -> dict[str, bytes]:
    """Those of the routes that always answer the same, so that the page needs no Python for them."""
    context = BrowserBackend(print).context
    if servers.signalling is None:
        context.lacks += ("devices",)
    answers = {}
    for route in ROUTES:
        if route.fixed:
            answer = await route.answer(context, {}, b"")
            answers[route.path] = answer.body
    return answers


def _contents(runtime_bytes: int, wheel: str, servers: Servers) -> str:
    """What `site_contents.js` reads."""
    groups = {name: f"(?<{name}>{pattern})" for name, pattern in PLACEHOLDERS.items()}
    routes = [
        {
            "method": route.method,
            "pattern": f"^{route.path.format_map(groups)}$",
            "slow": route.slow,
            "fixed": route.fixed,
            "forGuests": is_for_guests(route),
        }
        for route in ROUTES
    ]
    contents = {"routes": routes, "runtimeBytes": runtime_bytes, "wheel": wheel, **asdict(servers)}
    # A password could otherwise end the element that holds this.
    return json.dumps(contents).replace("</", "<\\/").replace("<!", "<\\u0021")


def _index(runtime_bytes: int, wheel: str, servers: Servers) -> bytes:
    contents = _contents(runtime_bytes, wheel, servers)
    script = _failed_start_script()
    policy = f"{POLICY}; script-src 'self' '{_hash(script.encode())}'"
    if servers.signalling:
        policy += f"; connect-src 'self' {servers.signalling.socket_url}"
    # What goes in front of each of these marks.
    additions = {
        "<base ": f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n',
        "<script defer": f"""<link rel="stylesheet" href="static/web/offline/site.css">
<link rel="manifest" href="manifest.json">
<link rel="apple-touch-icon" href="icon-180.png">
<meta name="theme-color" content="{SKY}">
<script type="application/json" id="contents">{contents}</script>
<script>{script}</script>
""",
        '<script type="module"': '<script type="module" src="static/web/offline/start.js"></script>\n',
        '<div id="page"': """<p id="site-failed" hidden></p>
<div id="site-banner"></div>
<div id="site-offline" role="status"></div>
""",
        '<div id="toast"': '<div id="site-notes"></div>\n<div id="site-status" aria-live="polite"></div>\n',
    }
    html = (WEB / "index.html").read_text(encoding="utf-8")
    for mark, added in additions.items():
        assert html.count(mark) == 1, f"index.html needs one {mark}"
        html = html.replace(mark, added + mark)
    return html.encode()


def _manifest() -> bytes:
    icons = [
        {"src": name, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for name, size in ICONS.items()
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": "Cluck",
        "short_name": "Cluck",
        "description": text("en", "table.home.tagline"),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": CREAM,
        "theme_color": SKY,
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def _icon(size: int) -> bytes:
    """The logo keeps to the middle, which is all that a round icon shows."""
    logo = re.sub(r"\s+", " ", (WEB / "art" / "props" / "logo.svg").read_text(encoding="utf-8"))
    source = f"""#set page(width: {size}pt, height: {size}pt, margin: {size * 0.16}pt, fill: rgb("{SKY}"))
        #image(bytes(sys.inputs.logo), width: 100%)"""
    png = typst.compile(
        source.encode(), format="png", ppi=72, ignore_system_fonts=True, sys_inputs={"logo": logo}
    )
    assert isinstance(png, bytes)
    return png
