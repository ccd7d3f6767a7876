"""scripts/site DIR: build the static site in DIR, in place of any that was built there before."""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cluck.engine.errors import BadInput
from cluck.printing.typesetter import can_print
from tools.site.downloads import downloads, run
from tools.site.licences import licences
from tools.site.on_demand import on_demand
from tools.site.runtime import runtime
from tools.site.servers import PUBLIC_SIGNALLING, PUBLIC_STUN, Servers, read_servers

MARK = ".cluck-site"
"""Lists what was built, so that a later build removes that and nothing else."""


def build(folder: Path, servers: Servers) -> dict[str, bytes]:
    """Returns its files."""
    if not can_print():
        raise BadInput("Building the site needs typst, which has no wheel for this computer.")
    # It imports typst.
    from tools.site.page import SERVICE_WORKER, page, service_worker

    earlier = _earlier_files(folder)
    downloads()
    with ThreadPoolExecutor(1) as aside:
        runtime_files = aside.submit(runtime)
        files = on_demand()
        wheel_name, wheel = _wheel()
        python = runtime_files.result()
    files |= python
    runtime_bytes = sum(len(body) for path, body in python.items() if path.endswith(".bin"))
    files |= page(runtime_bytes, wheel_name, servers)
    files["licences.txt"] = licences()
    files[SERVICE_WORKER] = service_worker(files)
    # These come after the service worker, since they are not kept offline.
    files[wheel_name] = wheel
    files[".nojekyll"] = b""  # Without it, GitHub would run Jekyll.

    for file in earlier:
        file.unlink(missing_ok=True)
    (folder / MARK).write_bytes("\n".join(sorted(files)).encode())
    for path, body in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(body)
    return files


def _earlier_files(folder: Path) -> list[Path]:
    """Those of an earlier build in the folder. Raises `BadInput` if it holds anything else."""
    if (folder / MARK).is_file():
        listed = {folder / path for path in (folder / MARK).read_text(encoding="utf-8").splitlines()}
        return [file for file in folder.rglob("*") if file in listed]
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Give a folder.")
    if any(not each.name.startswith(".") for each in folder.glob("*")):
        raise BadInput(f"{folder} holds something else already. Give a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    return []


def _wheel() -> tuple[str, bytes]:
    """Cluck itself, for whoever wants what the site cannot do."""
    with tempfile.TemporaryDirectory() as out:
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", out)
        (wheel,) = Path(out).glob("*.whl")
        return wheel.name, wheel.read_bytes()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="scripts/site", description="Build Cluck as a static site.")
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or holding an earlier build")
    parser.add_argument(
        "--signalling",
        metavar="URL",
        default=PUBLIC_SIGNALLING,
        help="the PeerServer through which phones find each other, such as http://127.0.0.1:9000/. "
        f"With none, the site takes no guests and contacts nobody. (default: {PUBLIC_SIGNALLING})",
    )
    parser.add_argument(
        "--ice",
        metavar="URL",
        action="append",
        help="a STUN or TURN server, as stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT. Repeat it for more. "
        f"With none, phones must share a network. (default: {PUBLIC_STUN})",
    )
    return parser


def _contacts(servers: Servers) -> str:
    if servers.signalling is None:
        return "It takes no guests, and contacts nobody."
    addresses = [servers.signalling.socket_url, *(server["urls"] for server in servers.ice)]
    return f"Once somebody invites or joins, it contacts: {', '.join(addresses)}"


def main() -> None:
    parser = _parser()
    options = parser.parse_args()
    folder = options.folder
    try:
        servers = read_servers(options.signalling, options.ice or [PUBLIC_STUN])
        print("Building the site. This can take a minute.", flush=True)
        files = build(folder, servers)
    except (BadInput, OSError) as error:
        parser.exit(2, f"{error}\n")
    megabytes = sum(len(body) for body in files.values()) / 1e6
    print(f"The site is in {folder}: {len(files)} files, {megabytes:.1f} MB.")
    print(_contacts(servers))
    print(f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {folder}")


if __name__ == "__main__":
    main()
