"""Setting out a game's rules, section by section, for its `Description`."""

from cluck.engine.description import Item, Medium, Section, present
from cluck.engine.variant import BaseRulebook
from cluck.locales.wording import Wording, capitalised


class Outline:
    """Collects sections. An item that does not apply is left out, and so is a section with none."""

    def __init__(self, say: Wording) -> None:
        self.say = say
        self.sections: list[Section] = []

    def add(self, id: str, *items: Item | None, steps: bool = False, only: Medium = "") -> None:
        applying = present(items)
        if not applying:
            return
        title = self.say(f"rules.title.{id}")
        badges = id != "house_rules"
        self.sections.append(Section(id, title, applying, steps, only, badges))

    def rule(
        self, key: str, applies: object = True, *, picture: str = "", only: Medium = "", **values: object
    ) -> Item | None:
        """The text with this key, as one of the published rules."""
        if not applies:
            return None
        text = capitalised(self.say(key, **values))
        return Item(text, picture=picture, only=only)

    def ruling(self, key: str, applies: object = True, *, only: Medium = "", **values: object) -> Item | None:
        """The same, as Cluck's own answer to a question that they leave open."""
        if not applies:
            return None
        text = capitalised(self.say(key, **values))
        return Item(text, ruling=True, only=only)

    def credit(self, book: BaseRulebook) -> None:
        own = Item(book.credit) if book.credit.strip() else None
        self.add("credits", own, self.rule(f"rules.credit.{book.game}"), self.rule("rules.unofficial"))
