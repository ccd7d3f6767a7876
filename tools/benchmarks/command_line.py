"""The command line that every benchmark shares."""

import argparse
import inspect
import json
from collections.abc import Callable
from typing import Any


def main(measure: Callable[..., dict[str, Any]]) -> None:
    """Run `measure`, with a flag for each of its arguments, and print its figures."""
    parser = argparse.ArgumentParser(description=measure.__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    for name, parameter in inspect.signature(measure).parameters.items():
        default = parameter.default
        flag = "--" + name.replace("_", "-")
        parser.add_argument(flag, type=type(default), default=default, help=f"({default})")
    options = vars(parser.parse_args())
    as_json = options.pop("json")
    figures = measure(**options)
    if as_json:
        print(json.dumps(figures))
        return
    width = max(map(len, figures))
    for name, value in figures.items():
        shown = round(value, 3) if isinstance(value, float) else value
        print(f"{name:<{width}}  {shown}")
