"""Plain data that a person wrote, turned into our types. A refusal names the key, and says what would do."""

import re
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches
from functools import reduce
from typing import TypeVar

import msgspec
from msgspec import inspect

from cluck.engine.errors import BadInput, quote
from cluck.locales.phrase import Phrase

T = TypeVar("T")


class BadKey(BadInput):
    """`key` is a path such as `cards.badger.cases[2].if`. Lists count from 1."""

    def __init__(self, key: str, cause: Phrase | str) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause

    @property
    def phrase(self) -> Phrase | str:
        return Phrase("fault.at", place=self.key, cause=self.cause) if self.key else self.cause

    def __str__(self) -> str:
        return str(self.phrase)


def convert(data: object, kind: type[T]) -> T:
    """
    >>> convert({"a": [1, "x"]}, dict[str, tuple[int, ...]])
    Traceback (most recent call last):
    cluck.engine.input.plain_data.BadKey: a[2]: "x" will not do. Give a whole number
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


def check_known(key: str, typed: object, known: Collection[str], noun: Phrase | str) -> None:
    if typed not in known:
        raise BadKey(
            key, Phrase("fault.unknown", typed=quote(typed), noun=noun, advice=_advice(typed, known))
        )


def _advice(typed: object, known: Collection[str]) -> Phrase:
    if close := get_close_matches(quote(typed).lower(), known, n=1):
        return Phrase("fault.did_you_mean", meant=close[0])
    return Phrase("fault.choose_from", names=", ".join(known))


def _faults(value: object, kind: inspect.Type, key: str, outermost: Collection[str]) -> Iterator[BadKey]:
    within = f"{key}." if key else ""
    match kind, value:
        case inspect.Metadata(type=inner, extra={"names": names}), _:
            if any(_faults(value, inner, key, outermost)):
                advice = Phrase("fault.give", what=Phrase("fault.kind.list_with", names=", ".join(names)))
                yield BadKey(key, Phrase("fault.will_not_do", value=quote(repr(value)), advice=advice))
        case inspect.StructType(fields=fields), dict():
            types = {field.encode_name: field.type for field in fields}
            for name, item in value.items():
                if name in types:
                    yield from _faults(item, types[name], within + name, outermost)
                elif name in outermost:
                    yield BadKey(within + name, Phrase("fault.key_under_heading"))
                else:
                    yield BadKey(
                        within + quote(name), Phrase("fault.no_such_key", advice=_advice(name, types))
                    )
            for field in fields:
                if field.required and field.encode_name not in value:
                    yield BadKey(
                        within + field.encode_name, Phrase("fault.missing", what=_allowed(field.type))
                    )
        case inspect.DictType(value_type=inner), dict():
            for name, item in value.items():
                yield from _faults(item, inner, within + quote(name), outermost)
        case inspect.VarTupleType(item_type=inner), list() | tuple():
            if not _within(len(value), kind.min_length, kind.max_length):
                yield BadKey(key, Phrase("fault.entries", count=len(value), what=_allowed(kind)))
            for number, item in enumerate(value, 1):
                yield from _faults(item, inner, f"{key}[{number}]", outermost)
        case inspect.UnionType(types=[inspect.StructType() | inspect.DictType() as inner, *_]), dict():
            yield from _faults(value, inner, key, outermost)
        case _ if not _fits(value, kind):
            shown = f'"{quote(value)}"' if isinstance(value, str) else quote(value)
            yield BadKey(key, Phrase("fault.will_not_do", value=shown, advice=_what_would_do(value, kind)))


def _what_would_do(value: object, kind: inspect.Type) -> Phrase:
    if isinstance(value, str) and _fits(_unquoted(value), kind):
        return Phrase("fault.unquote")
    literals = [each for each in getattr(kind, "types", [kind]) if isinstance(each, inspect.LiteralType)]
    words = [str(word) for each in literals for word in each.values]
    if isinstance(value, str) and (close := get_close_matches(quote(value), words, n=1)):
        return Phrase("fault.did_you_mean", meant=close[0])
    return Phrase("fault.give", what=_allowed(kind))


def _unquoted(text: str) -> object:
    if re.fullmatch("-?[0-9]{1,9}", text):
        return int(text)
    return {"true": True, "false": False}.get(text, text)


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


def _allowed(kind: inspect.Type) -> Phrase | str:
    match kind:
        case inspect.UnionType():
            return any_of(_allowed(each) for each in kind.types if not isinstance(each, inspect.NoneType))
        case inspect.LiteralType():
            return any_of(msgspec.json.encode(each).decode() for each in kind.values)
        case inspect.IntType() | inspect.FloatType():
            number = Phrase("fault.kind.whole" if isinstance(kind, inspect.IntType) else "fault.kind.number")
            if kind.ge is None:
                return number
            return Phrase("fault.kind.between", number=number, least=f"{kind.ge:g}", most=f"{kind.le:g}")
        case inspect.StrType(max_length=int(most)):
            return Phrase("fault.kind.short_text", most=most)
        case inspect.StrType():
            return Phrase("fault.kind.text")
        case inspect.VarTupleType(max_length=int(most)):
            return Phrase("fault.kind.short_list", least=kind.min_length or 0, most=most)
        case inspect.VarTupleType():
            return Phrase("fault.kind.list")
        case inspect.BoolType():
            return any_of(["true", "false"])
    return Phrase("fault.kind.table")


def any_of(choices: Iterable[Phrase | str]) -> Phrase | str:
    return reduce(lambda most, last: Phrase("variant.or", most=most, last=last), choices)
