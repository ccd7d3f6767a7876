"""The texts that a first visit does without."""

from msgspec import Struct

from cluck.engine.errors import pick_name
from cluck.locales import LANGUAGES, Text, part_of_catalogue

ON_DEMAND = ("editor", "workshop", "playtest")


class TextsRequest(Struct, forbid_unknown_fields=True):
    part: str
    lang: str = "en"


def texts(asked: TextsRequest) -> dict[str, Text]:
    language = pick_name(asked.lang, LANGUAGES, "a language")
    return part_of_catalogue(language, pick_name(asked.part, ON_DEMAND, "a part of the texts"))
