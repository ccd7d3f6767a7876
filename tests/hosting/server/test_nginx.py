"""The configuration in the manual, in a real nginx."""

import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest
from yarl import URL

from cluck.hosting.server.options import read_proxy, read_public_url
from tests.hosting.server.party import answer
from tools.benchmarks.device import Device, open_table

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
SELF_SIGN = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem"
pytestmark = pytest.mark.skipif(NGINX is None or sys.platform != "linux", reason="needs nginx on Linux")


@pytest.fixture
def public(serve, tmp_path, request):
    """A test may ask for "https"."""
    scheme = getattr(request, "param", "http")
    manual = (Path(__file__).parents[3] / "docs/play/server.md").read_text(encoding="utf-8")
    (location,) = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
    # Bound but not listening, this keeps the port from other tests and still lets nginx share it.
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        url = f"{scheme}://127.0.0.1:{port}/cluck/"
        server = serve(
            {"wrong_codes_per_hour": 1}, public_url=read_public_url(url), proxies=(read_proxy("127.0.0.1"),)
        )
        folders = "".join(
            f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        listen = f"listen 127.0.0.1:{port}"
        if scheme == "https":
            subprocess.run(SELF_SIGN.split(), cwd=tmp_path, check=True, capture_output=True)
            listen += " ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem"
        (tmp_path / "nginx.conf").write_text(
            f"""daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {{}}
            http {{ access_log off; {folders}
                server {{ {listen}; {location.replace(":8558", f":{server.port}")} }} }}"""
        )
        command = [NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as nginx:
            try:
                # It has opened its sockets by the time that it says this.
                assert any("event method" in line for line in nginx.stderr)
                yield url
            finally:
                nginx.kill()


async def test_a_table_is_opened_joined_and_played_under_a_sub_path(public, http):
    assert str((await http.get(public.rstrip("/"))).url) == public
    origin = str(URL(public).origin())
    code, token = await open_table(http, public, "kitchen")
    (link,) = (await (await http.get(f"{public}t/{code}/info")).json())["links"]
    page = await (await http.get(link)).text()
    base = URL(link).join(URL(re.search(r'<base href="(.*?)"', page)[1]))
    assert str(base) == public
    files = re.findall(r'(?:src|href)="(static/.*?)"', page)
    assert {(await http.get(base.join(URL(file)))).status for file in files} == {200}

    host, guest = [await Device(key).connect(http, public, code, origin=origin) for key in (token, None)]
    assert [await host.ask("sit"), await guest.ask("sit"), await host.ask("start")] == [None] * 3
    assert await host.act("roll") is None
    await guest.until(lambda: guest.play.get("moment") == host.play["moment"])
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await Device().connect(http, public, code, origin="https://elsewhere.test")


@pytest.mark.skipif(shutil.which("openssl") is None, reason="needs openssl")
@pytest.mark.parametrize(("public", "secure"), [("http", False), ("https", True)], indirect=["public"])
async def test_the_passwords_cookie_is_secure_behind_https(public, secure, http):
    response = await http.post(f"{public}api/login", json={"password": "sesame"}, ssl=False)
    assert bool(response.cookies["cluck_login"]["secure"]) is secure


async def test_visitors_are_told_apart_and_cannot_claim_another_address(public):
    async def guess(source, claimed):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(local_addr=(source, 0))) as http:
            return (await answer(http.get(f"{public}t/BCDFH/info", headers={"X-Forwarded-For": claimed})))[1]

    assert await guess("127.0.0.2", "203.0.113.1") == "unknown_table"
    assert await guess("127.0.0.2", "203.0.113.2") == "too_many_codes"
    assert await guess("127.0.0.3", "203.0.113.1") == "unknown_table"
