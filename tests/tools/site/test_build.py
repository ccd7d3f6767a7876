import gzip
import json
import re
import tarfile
from base64 import b64encode
from hashlib import sha256

import pytest
from PIL import Image

from cluck.engine.errors import BadInput
from cluck.routes.index import ROUTES
from tools.site import build, downloads
from tools.site.downloads import WHEELS
from tools.site.page import entry_files
from tools.site.servers import PUBLIC_STUN, Servers, read_servers


def test_the_modules_are_those_that_are_imported_and_all_are_compiled(built_site):
    with gzip.open(built_site / "runtime" / "modules.bin") as pack:
        paths = [path for path, _ in json.loads(pack.readline())]
    assert not [path for path in paths if path.endswith(".py")]
    assert {f"{route.module.replace('.', '/')}.pyc" for route in ROUTES} <= set(paths)
    assert "charset_normalizer/__init__.pyc" in paths, "a function imports it"
    unused = ("cluck/hosting/server", "cluck/cli", "pypdf", "unittest", "sqlite3", "multiprocessing")
    assert not [path for path in paths if path.startswith(unused)]
    assert not [path for path in paths if re.search(r"games/\w+/(cli/|env\.pyc)", path)]
    assert not [path for path in paths if path.endswith(".js")]
    assert "cluck/migrations/saved_table.pyc" in paths
    assert "cluck/migrations/database.pyc" not in paths


def test_every_file_but_the_wheel_is_kept_offline_under_its_hash(built_site):
    kept = json.loads(re.search(r"\{.*?\}", (built_site / "service_worker.js").read_text(), re.DOTALL)[0])
    files = [file for file in built_site.rglob("[!.]*") if file.is_file() and file.suffix != ".whl"]
    assert kept == {
        file.relative_to(
            built_site
        ).as_posix(): f"sha256-{b64encode(sha256(file.read_bytes()).digest()).decode()}"
        for file in files
        if file.name != "service_worker.js"
    }


def test_it_can_be_installed_and_carries_its_licences(built_site):
    manifest = json.loads((built_site / "manifest.json").read_bytes())
    assert (manifest["start_url"], manifest["display"]) == ("./", "standalone")
    for icon in manifest["icons"]:
        with Image.open(built_site / icon["src"]) as picture:
            assert "{}x{}".format(*picture.size) == icon["sizes"]
    licences = (built_site / "licences.txt").read_text(encoding="utf-8-sig").lower()
    wheels = [wheel.replace("==", " ") for group in WHEELS.values() for wheel in group]
    for words in (
        *wheels,
        "peerjs 1.5.5",
        "webrtc-adapter, in peerjs",
        "mozilla public license",
        "python software foundation license",
        "open font license",
    ):
        assert words in licences


def test_packages_are_unpacked_on_a_python_whose_tarfile_has_no_filters(tmp_path, monkeypatch):
    """Such as Debian 12's 3.11.2."""
    manifest = tmp_path / "package.json"
    manifest.write_text('{"name": "egg", "version": "1.0.0"}')
    with tarfile.open(tmp_path / "egg.tgz", "w:gz") as package:
        package.add(manifest, "package/package.json")
    monkeypatch.delattr(tarfile.TarFile, "extractall")
    monkeypatch.setenv("npm_config_offline", "true")
    monkeypatch.setattr(downloads, "ROOT", tmp_path)
    monkeypatch.setattr(downloads, "NPM", {"egg": f"file:{tmp_path / 'egg.tgz'}"})
    monkeypatch.setattr(downloads, "WHEELS", {})
    assert (downloads.downloads() / "egg" / "package.json").read_text() == manifest.read_text()


def test_the_page_names_the_publishers_servers_and_its_policy_allows_just_those():
    servers = read_servers("https://peer.example.org/cluck", ["turn:hen:</script>@turn.example.org"])
    files = entry_files(0, "cluck.whl", servers)
    index = files["index.html"].decode()
    contents = json.loads(re.search(r'id="contents">(.*?)</script>', index)[1])
    assert contents["signalling"] == {
        "host": "peer.example.org",
        "port": 443,
        "path": "/cluck/",
        "secure": True,
        "version": "1.5.5",
    }
    assert contents["ice"] == [
        {"urls": "turn:turn.example.org", "username": "hen", "credential": "</script>"}
    ]
    assert "connect-src 'self' wss://peer.example.org:443/cluck/peerjs\"" in index
    assert "devices" not in json.loads(files["api/games"])["lacks"]


def test_with_no_signalling_server_it_takes_no_guests_and_may_contact_nobody():
    files = entry_files(0, "cluck.whl", read_servers("none", [PUBLIC_STUN]))
    assert "devices" in json.loads(files["api/games"])["lacks"]
    assert not re.search(r"connect-src|stun:", files["index.html"].decode())


def test_a_build_replaces_an_earlier_one_and_nothing_else(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "runtime", dict)
    monkeypatch.setattr(build, "on_demand", lambda: {"on_demand/old.bin": b""})
    monkeypatch.setattr(build, "_wheel", lambda: ("cluck.whl", b""))
    (tmp_path / "letter.txt").touch()
    for taken in (tmp_path, tmp_path / "letter.txt"):
        with pytest.raises(BadInput, match="Give a"):
            build.build(taken, Servers())
    build.build(site := tmp_path / "site", Servers())
    (site / "CNAME").touch()
    monkeypatch.setattr(build, "on_demand", dict)
    build.build(site, Servers())
    assert [(site / name).exists() for name in ("CNAME", "on_demand/old.bin", "index.html")] == [
        True,
        False,
        True,
    ]
