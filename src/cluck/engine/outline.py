"""What the rules of every game are set out with."""

from cluck.engine.description import Item, Medium, Section, present
from cluck.locales.wording import Wording, capitalised


class Outline:
    """Collects sections. An item that does not apply is left out, and so is a section with none."""

    def __init__(self, say: Wording) -> None:
        self._say = say
        self.sections: list[Section] = []

    def add(self, id: str, *items: Item | None, steps: bool = False, only: Medium = "") -> None:
        if any(items):
            title = self._say(f"rules.title.{id}")
            self.sections.append(Section(id, title, present(items), steps, only, badges=id != "house_rules"))

    def rule(
        self, key: str, applies: object = True, *, picture: str = "", only: Medium = "", **values: object
    ) -> Item | None:
        return Item(capitalised(self._say(key, **values)), picture=picture, only=only) if applies else None

    def ruling(self, key: str, applies: object = True, *, only: Medium = "", **values: object) -> Item | None:
        return Item(capitalised(self._say(key, **values)), ruling=True, only=only) if applies else None

    def credit(self, game: str) -> None:
        self.add("credits", self.rule(f"rules.credit.{game}"), self.rule("rules.unofficial"))
