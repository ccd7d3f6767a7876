"""scripts/site DIR: build the static site in DIR, in place of any that was built there before."""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path

from cluck.engine.errors import BadInput
from cluck.locales import LANGUAGES
from cluck.printing.kit import PAPERS, Kit, printable_games
from cluck.printing.pdf import can_print, make_pdf
from tools.site.downloads import downloads, run
from tools.site.licences import licences
from tools.site.runtime import runtime

MARK = ".cluck-site"
"""Lists what was built, so that a later build removes that and nothing else."""


def build(folder: Path) -> dict[str, bytes]:
    """Returns its files."""
    if not can_print():
        raise BadInput("Building the site needs typst, which has no wheel for this computer.")
    from tools.site.page import SERVICE_WORKER, page, service_worker

    earlier = _earlier_files(folder)
    downloads()
    with ThreadPoolExecutor(1) as aside:
        python = aside.submit(runtime)
        files, (name, wheel) = _kits(), _wheel()
        files |= python.result()
    files |= page(sum(len(files[path]) for path in files if path.endswith(".bin")), name)
    files["licences.txt"] = licences()
    # The wheel is for another computer, and is not kept offline. Without .nojekyll, GitHub would run Jekyll.
    files |= {SERVICE_WORKER: service_worker(files), name: wheel, ".nojekyll": b""}
    for file in earlier:
        file.unlink(missing_ok=True)
    for path, body in ({MARK: "\n".join(sorted(files)).encode()} | files).items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(body)
    return files


def _earlier_files(folder: Path) -> list[Path]:
    if (folder / MARK).is_file():
        listed = {folder / path for path in (folder / MARK).read_text(encoding="utf-8").splitlines()}
        return [file for file in folder.rglob("*") if file in listed]
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file. Give a folder.")
    if any(not each.name.startswith(".") for each in folder.glob("*")):
        raise BadInput(f"{folder} holds something else already. Give a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    return []


def _kits() -> dict[str, bytes]:
    kits = (
        Kit(game, paper, language) for game, language, paper in product(printable_games(), LANGUAGES, PAPERS)
    )
    return {f"kits/cluck-{kit.game}-{kit.lang}-{kit.paper}.pdf": make_pdf(kit) for kit in kits}


def _wheel() -> tuple[str, bytes]:
    """Cluck itself, for whoever wants what the site cannot do."""
    with tempfile.TemporaryDirectory() as out:
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", out)
        (wheel,) = Path(out).glob("*.whl")
        return wheel.name, wheel.read_bytes()


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/site", description="Build Cluck as a static site.")
    parser.add_argument("folder", metavar="DIR", type=Path, help="new, empty, or holding an earlier build")
    folder = parser.parse_args().folder
    print("Building the site. This can take a minute.", flush=True)
    try:
        files = build(folder)
    except (BadInput, OSError) as error:
        parser.exit(2, f"{error}\n")
    print(f"The site is in {folder}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB.")
    print(f"To try it: python3 -m http.server --bind 127.0.0.1 --directory {folder}")


if __name__ == "__main__":
    main()
