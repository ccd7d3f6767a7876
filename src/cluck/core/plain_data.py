"""Plain data that a person wrote, turned into our types. A refusal names the key, and says what would do."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import TypeVar

import msgspec
from msgspec import inspect

from cluck.core.errors import BadInput, quote

T = TypeVar("T")


class BadKey(BadInput):
    """`key` is a path such as `cards.badger.cases[2].if`. Lists count from 1."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)

    def __str__(self) -> str:
        return ": ".join(filter(None, self.args))


def convert(data: object, kind: type[T]) -> T:
    """
    >>> convert({"a": [1, "x"]}, dict[str, tuple[int, ...]])
    Traceback (most recent call last):
    cluck.core.plain_data.BadKey: a[2]: "x" will not do. Give a whole number
    """
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError as error:
        if isinstance(error.__cause__, BadKey):
            raise error.__cause__ from None
        whole = inspect.type_info(kind)
        outermost = [field.encode_name for field in getattr(whole, "fields", ())]
        fault = next(_faults(data, whole, "", outermost), None)
        raise fault or BadKey("", quote(error, 200)) from None


def check_known(key: str, typed: object, known: Collection[str], noun: str) -> None:
    if typed not in known:
        raise BadKey(key, f'"{quote(typed)}" is not {noun}. {_advice(typed, known)}')


def _advice(typed: object, known: Collection[str]) -> str:
    close = get_close_matches(quote(typed).lower(), known, n=1)
    return f'Did you mean "{close[0]}"?' if close else f"Choose from {', '.join(known)}"


def _faults(value: object, kind: inspect.Type, key: str, outermost: Collection[str]) -> Iterator[BadKey]:
    within = f"{key}." if key else ""
    match kind, value:
        case inspect.Metadata(type=inner, extra={"names": names}), _:
            if any(_faults(value, inner, key, outermost)):
                given = quote(repr(value))
                yield BadKey(key, f"{given} will not do. Give a list with any of {', '.join(names)}")
        case inspect.StructType(fields=fields), dict():
            types = {field.encode_name: field.type for field in fields}
            for name, item in value.items():
                if name in types:
                    yield from _faults(item, types[name], within + name, outermost)
                elif name in outermost:
                    yield BadKey(
                        within + name, "there is no such key here. Move it above the first [heading]"
                    )
                else:
                    yield BadKey(within + quote(name), f"there is no such key. {_advice(name, types)}")
            for field in fields:
                if field.required and field.encode_name not in value:
                    yield BadKey(within + field.encode_name, f"it is missing. Give {_allowed(field.type)}")
        case inspect.DictType(value_type=inner), dict():
            for name, item in value.items():
                yield from _faults(item, inner, within + quote(name), outermost)
        case inspect.VarTupleType(item_type=inner), list() | tuple():
            if not _within(len(value), kind.min_length, kind.max_length):
                yield BadKey(key, f"it has {len(value)} entries. Give {_allowed(kind)}")
            for number, item in enumerate(value, 1):
                yield from _faults(item, inner, f"{key}[{number}]", outermost)
        case inspect.UnionType(types=[inspect.StructType() | inspect.DictType() as inner, *_]), dict():
            yield from _faults(value, inner, key, outermost)
        case _ if not _fits(value, kind):
            shown = f'"{quote(value)}"' if isinstance(value, str) else quote(value)
            literals = [
                each for each in getattr(kind, "types", [kind]) if isinstance(each, inspect.LiteralType)
            ]
            close = get_close_matches(quote(value), [str(v) for each in literals for v in each.values], n=1)
            advice = (
                f'Did you mean "{close[0]}"?'
                if close and isinstance(value, str)
                else f"Give {_allowed(kind)}"
            )
            yield BadKey(key, f"{shown} will not do. {advice}")


def _fits(value: object, kind: inspect.Type) -> bool:
    match kind, value:
        case inspect.UnionType(), _:
            return any(_fits(value, each) for each in kind.types)
        case inspect.LiteralType(), _:
            return any(type(value) is type(each) and value == each for each in kind.values)
        case (inspect.IntType() as numbers, int(number)) | (
            inspect.FloatType() as numbers,
            int(number) | float(number),
        ):
            return type(number) is not bool and _within(number, numbers.ge, numbers.le)
        case inspect.StrType(), str():
            return _within(len(value), kind.min_length, kind.max_length)
        case (inspect.BoolType(), bool()) | (inspect.NoneType(), None) | (inspect.AnyType(), _):
            return True
    return False


def _within(number: float, least: float | None, most: float | None) -> bool:
    return (least is None or least <= number) and (most is None or number <= most)


def _allowed(kind: inspect.Type) -> str:
    match kind:
        case inspect.UnionType():
            return ", or ".join(
                _allowed(each) for each in kind.types if not isinstance(each, inspect.NoneType)
            )
        case inspect.LiteralType():
            return " or ".join(msgspec.json.encode(each).decode() for each in kind.values)
        case inspect.IntType() | inspect.FloatType():
            number = "a whole number" if isinstance(kind, inspect.IntType) else "a number"
            return number if kind.ge is None else f"{number} from {kind.ge:g} to {kind.le:g}"
        case inspect.StrType():
            return f"a text of up to {kind.max_length} characters" if kind.max_length else "a text"
        case inspect.VarTupleType():
            length = f" of {kind.min_length or 0} to {kind.max_length}" if kind.max_length else ""
            return f"a list{length}, in square brackets"
    return "true or false" if isinstance(kind, inspect.BoolType) else "a table of keys"
