"""Plain data that a person wrote, turned into our types. A refusal names the key, and says what would do."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import reduce
from typing import TypeVar, cast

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
        # msgspec's own message is for programmers, so the fault is looked for again.
        whole = inspect.type_info(kind)
        top_keys = [field.encode_name for field in getattr(whole, "fields", ())]
        for fault in _faults(data, whole, "", top_keys):
            raise fault from None
        raise BadKey("", quote(error, 200)) from None


def check_known(key: str, typed: object, known: Collection[str], noun: Phrase | str) -> None:
    if typed not in known:
        advice = _advice(typed, known)
        shown = quote(typed) if isinstance(typed, str) else _as_written(typed)
        raise BadKey(key, Phrase("fault.unknown", typed=shown, noun=noun, advice=advice))


def _advice(typed: object, known: Collection[str]) -> Phrase:
    close = get_close_matches(quote(typed).lower(), known, n=1)
    if close:
        return Phrase("fault.did_you_mean", meant=close[0])
    return Phrase("fault.choose_from", names=", ".join(known))


def _faults(value: object, kind: inspect.Type, key: str, top_keys: Collection[str]) -> Iterator[BadKey]:
    """All that is wrong with the value at `key`. `top_keys` are those that belong at the top of a file."""
    match kind, value:
        case inspect.Metadata(type=inner, extra={"names": names}), _:
            if any(_faults(value, inner, key, top_keys)):
                advice = Phrase("fault.give", what=Phrase("fault.kind.list_with", names=", ".join(names)))
                yield BadKey(key, Phrase("fault.will_not_do", value=_as_written(value), advice=advice))
        case inspect.StructType() as struct, dict() as table:
            yield from _faults_in_struct(table, struct, key, top_keys)
        case inspect.DictType(value_type=inner), dict():
            for name, item in value.items():
                yield from _faults(item, inner, _path(key, quote(name)), top_keys)
        case inspect.VarTupleType(item_type=inner), list() | tuple():
            if not _within(len(value), kind.min_length, kind.max_length):
                yield BadKey(key, Phrase("fault.entries", count=len(value), what=_allowed(kind)))
            for number, item in enumerate(value, 1):
                yield from _faults(item, inner, f"{key}[{number}]", top_keys)
        case inspect.UnionType() as union, dict() | list() | tuple() if meant := _shaped_like(value, union):
            yield from _faults(value, meant, key, top_keys)
        case inspect.VarTupleType(item_type=inspect.StructType()), dict():
            yield BadKey(key, Phrase("fault.one_table", heading=re.sub(r"\[\d+\]", "", key)))
        case _ if not _fits(value, kind):
            advice = _what_would_do(value, kind)
            yield BadKey(key, Phrase("fault.will_not_do", value=_as_written(value), advice=advice))


def _as_written(value: object, *, is_inside: bool = False) -> str:
    """As a file would have it, and not as Python prints it. Of a list or a table, only the outside."""
    match value:
        case str():
            return f'"{quote(value)}"'
        case bool():
            return "true" if value else "false"
        case dict():
            return "{ … }"
        case list() | tuple():
            entries = ["…"] if is_inside else [_as_written(entry, is_inside=True) for entry in value[:20]]
            return quote(f"[{', '.join(entries)}]")
    return quote(value)


def _shaped_like(value: object, union: inspect.UnionType) -> inspect.Type | None:
    """The alternative that is a table, or a list, as this value is."""
    shapes = (inspect.StructType, inspect.DictType) if isinstance(value, dict) else (inspect.VarTupleType,)
    return next((each for each in union.types if isinstance(each, shapes)), None)


def _faults_in_struct(
    table: Mapping[str, object], struct: inspect.StructType, key: str, top_keys: Collection[str]
) -> Iterator[BadKey]:
    types = {field.encode_name: field.type for field in struct.fields}
    for name, item in table.items():
        if name in types:
            yield from _faults(item, types[name], _path(key, name), top_keys)
        elif name in top_keys:
            yield BadKey(_path(key, name), Phrase("fault.key_under_heading"))
        else:
            yield BadKey(_path(key, quote(name)), Phrase("fault.no_such_key", advice=_advice(name, types)))
    for field in struct.fields:
        if field.required and field.encode_name not in table:
            yield BadKey(_path(key, field.encode_name), Phrase("fault.missing", what=_allowed(field.type)))


def _path(outer: str, name: str) -> str:
    return f"{outer}.{name}" if outer else name


def _what_would_do(value: object, kind: inspect.Type) -> Phrase:
    if isinstance(value, str):
        if _fits(_unquoted(value), kind):
            return Phrase("fault.unquote")
        close = get_close_matches(quote(value), _words_of(kind), n=1)
        if close:
            return Phrase("fault.did_you_mean", meant=close[0])
    return Phrase("fault.give", what=_allowed(kind))


def _words_of(kind: inspect.Type) -> list[str]:
    """The fixed values that it allows."""
    alternatives = kind.types if isinstance(kind, inspect.UnionType) else [kind]
    words = []
    for alternative in alternatives:
        if isinstance(alternative, inspect.LiteralType):
            words += [str(value) for value in alternative.values]
    return words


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
        case inspect.IntType() | inspect.FloatType(), bool():
            return False
        case inspect.IntType() as whole_numbers, int(number):
            return _within(number, whole_numbers.ge, whole_numbers.le)
        case inspect.FloatType() as numbers, int() | float() as amount:
            return _within(amount, numbers.ge, numbers.le)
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
        case inspect.VarTupleType(min_length=int(least), max_length=int(most)):
            return Phrase("fault.kind.short_list", least=least, most=most)
        case inspect.VarTupleType(max_length=int(most)):
            return Phrase("fault.kind.list_up_to", most=most)
        case inspect.VarTupleType():
            return Phrase("fault.kind.list")
        case inspect.BoolType():
            return any_of(["true", "false"])
        case inspect.StructType(cls=struct) if hasattr(struct, "what_to_give"):
            return cast(Phrase, struct.what_to_give)
    return Phrase("fault.kind.table")


def any_of(choices: Iterable[Phrase | str]) -> Phrase | str:
    return reduce(lambda most, last: Phrase("variant.or", most=most, last=last), choices)
