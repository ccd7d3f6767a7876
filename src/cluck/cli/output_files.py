"""The files that a command is to write: checking them, and the options for spreadsheets."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from cluck.engine.errors import BadInput
from cluck.engine.user_files import write_whole
from cluck.lab.spreadsheet import Spreadsheet

XlsxFile = Annotated[Path | None, typer.Option(metavar="FILE", help="The same for Excel, in any language.")]


def save_spreadsheet(spreadsheet: Spreadsheet, csv: Path | None, xlsx: Path | None) -> None:
    """To the files of `--csv` and `--xlsx`. One whose name ends in .xlsx is never given CSV."""
    if csv:
        write_whole(csv, spreadsheet.as_file(csv))
    if xlsx:
        write_whole(xlsx, spreadsheet.as_xlsx())


def check_outputs(outputs: Iterable[Path | None], inputs: Iterable[Path | None]) -> None:
    """Find out before a long run, and not after it, that its results could not be saved."""
    taken = {os.path.realpath(path) for path in inputs if path}
    for path in filter(None, outputs):
        _check_writable(path)
        if os.path.realpath(path) in taken:
            raise BadInput(f"Cannot write {path}: this command already uses that file. Choose another name.")
        taken.add(os.path.realpath(path))


def _check_writable(path: Path) -> None:
    try:
        if path.is_dir():
            raise BadInput(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
        is_device = path.exists() and not path.is_file()
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror}.") from None
    if not is_device and not os.access(path.parent, os.W_OK):
        raise BadInput(f"Cannot write {path}: its folder is read-only.")
