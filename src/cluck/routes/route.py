"""From a request's bytes to its handler, and from what that returns to bytes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from inspect import isawaitable, iscoroutinefunction
from pkgutil import resolve_name
from typing import Literal, NamedTuple, TypeVar, get_type_hints

import msgspec

from cluck.engine.errors import quote
from cluck.engine.input.nesting import json_too_deep
from cluck.hosting.errors import RequestError
from cluck.routes.context import Context

JSON = "application/json"
PLACEHOLDERS = {"code": "[^/]+", "number": "[0-9]{1,9}"}
"""What each of a path's placeholders matches."""

T = TypeVar("T")


class File(NamedTuple):
    body: bytes
    content_type: str = JSON
    name: str = ""
    """With one, it is a download."""


@dataclass(frozen=True)
class Route:
    method: Literal["GET", "POST"]
    path: str
    handler: str
    """`package.module:function`."""
    slow: bool = False
    """It is kept away from live tables. A plain function runs there whole, and is given no context.
    An `async` one gives its work to `context.work`, piece by piece."""
    background: bool = False
    """A plain slow function that is asked for again and again, and so must yield to the others."""
    fixed: bool = False
    """Its answer never changes, so the site has it as a file, which needs no Python."""
    guests: bool = False
    """Joining a table may need it, or it makes nothing new, so it needs no password."""
    invited: bool = False
    """Someone from outside may ask it, who has only been invited to a table."""
    upload: bool = False
    """The body is a file. The handler's struct has it as `data`, beside the fields of the query."""
    most_bytes: int | None = None
    """An upload is cut off one byte past this, so that its reader can say in its own words that it is big."""

    @property
    def module(self) -> str:
        return self.handler.partition(":")[0]

    @cached_property
    def function(self) -> Callable[..., object]:
        function: Callable[..., object] = resolve_name(self.handler)
        return function

    @cached_property
    def _parameter_types(self) -> list[type]:
        hints = get_type_hints(self.function)
        return [kind for name, kind in hints.items() if name != "return"]

    async def answer(self, context: Context, fields: Mapping[str, str], data: bytes) -> File:
        """`fields` are those of the query and the path."""
        args: list[object] = []
        for kind in self._parameter_types:
            if kind is Context:
                args.append(context)
            else:
                args.append(self._read(kind, fields, data))
        if self.slow and not iscoroutinefunction(self.function):
            return await context.work(_call, self.function, *args, background=self.background)
        result = self.function(*args)
        if isawaitable(result):
            result = await result
        return _as_file(result)

    def _read(self, kind: type[T], fields: Mapping[str, str], data: bytes) -> T:
        if self.method == "POST" and not self.upload:
            return read_json(data, kind)
        try:
            return msgspec.convert({**fields, "data": data}, kind, strict=False)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise RequestError("bad_request", quote(error, 200)) from None


def read_json(data: bytes, kind: type[T]) -> T:
    if json_too_deep(data):
        raise RequestError("bad_request", "The JSON is nested too deeply.")
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise RequestError("bad_request", quote(error, 200)) from None


def _call(function: Callable[..., object], *args: object) -> File:
    return _as_file(function(*args))


def _as_file(result: object) -> File:
    return result if isinstance(result, File) else File(msgspec.json.encode(result))
