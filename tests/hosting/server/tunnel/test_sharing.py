import asyncio
import signal
import socket
import subprocess
import sys

import aiohttp
import pytest

from cluck import cli
from cluck.hosting.errors import RequestError
from cluck.hosting.server.http import links as link_routes
from cluck.hosting.server.options import read_public_url
from cluck.hosting.server.tunnel import cloudflared as program
from cluck.hosting.server.tunnel import sharing
from tests.hosting.server.party import answer
from tests.hosting.server.tunnel.installed import posix
from tests.hosting.server.tunnel.inviting import Host, links, share
from tests.hosting.server.tunnel.stand_in import HOSTNAME
from tools.benchmarks.device import Device, open_table
from tools.benchmarks.process import serving

pytestmark = posix


def is_running(cloudflared):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", cloudflared.edge_port)) == 0


async def test_the_button_shares_one_table_through_one_tunnel_until_it_is_stopped(server, http, cloudflared):
    host = await Host.open(http, server.url)
    other, _ = await open_table(http, server.url, "kitchen")
    (near_link,) = await links(http, server.url, host.code)
    link, same_link = await asyncio.gather(*(share(http, server.url, host.code) for _ in range(2)))
    await host.hears("new_links")
    assert (same_link, len(cloudflared.runs)) == (link, 1)
    assert await links(http, server.url, host.code) == [link, near_link]
    assert await (await http.get(f"{server.url}t/{host.code}/qr.svg")).read() == link_routes._draw(link)
    assert HOSTNAME not in str(await links(http, server.url, other))
    assert HOSTNAME not in await (await http.get(f"{server.url}lab/info")).text()

    await http.post(f"{server.url}api/stop_sharing")
    assert not is_running(cloudflared)
    assert await links(http, server.url, host.code) == [near_link]
    assert await share(http, server.url, host.code) != link
    assert await answer(http.get(cloudflared.reachable(link))) == (403, "not_invited")


async def test_a_tunnel_that_dies_is_told_of_and_can_be_opened_again(server, http, cloudflared, caplog):
    host = await Host.open(http, server.url)
    await share(http, server.url, host.code)
    cloudflared.crash()
    await host.hears("tunnel_lost")
    assert "The tunnel has stopped" in caplog.text
    assert HOSTNAME not in str(await links(http, server.url, host.code))
    link = await share(http, server.url, host.code)
    assert (await http.get(cloudflared.reachable(link))).status == 200


async def test_a_tunnel_that_loses_its_connection_is_told_of_and_may_come_back(
    server, http, cloudflared, caplog, monkeypatch
):
    monkeypatch.setattr(sharing, "CHECK_SECONDS", 0.01)
    host = await Host.open(http, server.url)
    link = await share(http, server.url, host.code)
    cloudflared.set("blocked")
    await host.hears("tunnel_lost")
    assert "lost its connection" in caplog.text
    cloudflared.set("blocked", False)
    await host.hears("new_links")
    assert link in await links(http, server.url, host.code)


@pytest.mark.parametrize(
    ("condition", "seconds", "cause"), [("offline", 45, "no such host"), ("blocked", 0.5, "port 7844")]
)
async def test_a_tunnel_that_cannot_be_opened_gives_the_cause_and_no_link(
    server, http, cloudflared, caplog, monkeypatch, condition, seconds, cause
):
    monkeypatch.setattr(program, "CONNECT_SECONDS", seconds)
    cloudflared.set(condition)
    code, _ = await open_table(http, server.url, "kitchen")
    refusal = await (await http.post(f"{server.url}t/{code}/share")).json()
    assert refusal["code"] == "tunnel_failed"
    assert cause in refusal["message"]
    assert cause in caplog.text
    assert HOSTNAME not in str(await links(http, server.url, code))


async def test_a_program_that_cannot_be_run_is_named(server, http, cloudflared):
    (cloudflared.folder / "cloudflared").write_bytes(b"made for another processor")
    code, _ = await open_table(http, server.url, "kitchen")
    assert "format error" in await (await http.post(f"{server.url}t/{code}/share")).text()


@pytest.mark.parametrize(
    "headers", [{"Host": "example.org"}, {"X-Forwarded-For": "127.0.0.1"}, {"Origin": "http://example.org"}]
)
async def test_only_the_servers_own_page_opens_a_tunnel(server, http, cloudflared, headers):
    code, _ = await open_table(http, server.url, "kitchen")
    for path in (f"t/{code}/share", "api/stop_sharing"):
        assert (await http.post(server.url + path, headers=headers)).status in (403, 404)
    assert not cloudflared.runs


async def test_behind_a_proxy_nobody_does(serve, http, cloudflared):
    server = serve(public_url=read_public_url("https://example.org/"))
    code, _ = await open_table(http, server.url, "kitchen")
    assert await answer(http.post(f"{server.url}t/{code}/share")) == (404, "not_found")


@pytest.mark.parametrize(("platform", "advice"), [("darwin", "brew"), ("win32", "winget"), ("linux", ".deb")])
def test_a_missing_program_comes_with_this_systems_way_to_get_it(no_cloudflared, platform, advice):
    with pytest.raises(RequestError) as missing:
        program.find_program(platform)
    assert advice in missing.value.message


@pytest.mark.parametrize(
    ("flags", "said"), [([], "needs cloudflared"), (["--trust-proxy=127.0.0.1"], "a tunnel of its own")]
)
def test_a_share_that_cannot_work_is_refused_at_once(
    no_cloudflared, tmp_path, monkeypatch, capsys, flags, said
):
    data = tmp_path / "data"
    monkeypatch.setattr(sys, "argv", ["cluck", "--share", "--host=127.0.0.1", f"--data={data}", *flags])
    with pytest.raises(SystemExit, match="2"):
        cli.main()
    assert said in capsys.readouterr().err
    assert not data.exists()


@pytest.mark.parametrize("ending", [signal.SIGINT, getattr(signal, "SIGKILL", None)])
async def test_share_invites_to_every_table_and_the_tunnel_ends_with_cluck(
    tmp_path, http, cloudflared, ending
):
    with serving(tmp_path / "data", "--share", stderr=subprocess.PIPE) as served:
        assert any(f"https://{HOSTNAME}/" in line for line in served.process.stdout)
        code, _ = await open_table(http, served.url, "kitchen")
        link, _ = await links(http, served.url, code)
        home = cloudflared.reachable(link).removesuffix(f"t/{code}")
        visitor = await Device().connect(http, home, code)
        assert await visitor.ask("sit") is None
        # A process that does slow work must not keep the tunnel alive.
        await http.post(f"{home}api/replay")

        reader, writer = await asyncio.open_connection("127.0.0.1", cloudflared.edge_port)
        served.process.send_signal(ending)
        assert await reader.read() == b""
        writer.close()
        if ending == signal.SIGINT:
            out, err = served.process.communicate(timeout=60)
            assert (served.process.returncode, err) == (0, "")
            assert "The tunnel is closed" in out
    with pytest.raises(aiohttp.ClientConnectionError):
        await http.get(home)
