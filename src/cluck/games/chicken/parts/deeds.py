"""What a rule does to players, or asks of them: points, a word, a dare, a round out, and the win.

Words and dares are for at once. Points, rounds out and wins wait for the end of the round, since a slap that
is still on its way may yet take a card back.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from cluck.engine.input.plain_data import BadKey
from cluck.engine.rules import Seat
from cluck.games.chicken.parts.moments import CARD_MOMENTS, ENDINGS_OF, Moment
from cluck.games.chicken.parts.players import Players, Standing, Who, subject
from cluck.locales.phrase import Phrase
from cluck.locales.wording import Wording

Ritual = Literal["none", "quack", "say_count"]
"""What a card asks of everyone. `say_count` also ends the round."""
Word = Annotated[str, Meta(max_length=20)]
QUACK = ""
"""The word that is a quack. Each language has its own."""


class Deed(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    who: Who | None = None
    standing: Standing | None = field(default=None, name="with")
    points: Annotated[int, Meta(ge=-6, le=6)] = 0
    sits_out: bool = False
    """They may not slap in the next round or, as a round starts, in that one."""
    wins: bool = False
    ritual: Ritual = "none"
    say: Word = ""
    dare: Annotated[str, Meta(max_length=120)] = ""
    """Something to do for real. It is shown and printed, and the players see that it is done."""

    def check_who(self, key: str) -> None:
        """Words and dares are for everyone unless a rule says who. Points for everyone are seldom meant."""
        if self.is_for_round_end and not self.who and not self.standing:
            raise BadKey(f"{key}.who", Phrase("fault.missing", what='"slapper", "challengers", "everyone"…'))

    def seats(self, players: Players) -> tuple[Seat, ...]:
        return players.named(self.who, self.standing)

    @property
    def is_for_round_end(self) -> bool:
        return bool(self.points) or self.sits_out or self.wins

    @property
    def does_something(self) -> bool:
        return self.is_for_round_end or self.ritual != "none" or bool(self.say or self.dare)

    @property
    def chorus(self) -> str | None:
        """The word that everyone must say, if a card brings this about. It has a button, as the quack has."""
        if self.say and self.who in (None, "everyone") and not self.standing:
            return self.say
        return QUACK if self.ritual == "quack" else None

    def clauses(self, when: Moment, say: Wording, comes_again: bool = True) -> list[str]:
        """Such as "the slapper loses a piece". A chorus that `comes_again` in a round is then said twice."""
        who = subject(self.who, self.standing, say)
        chorus = self.chorus if when in CARD_MOMENTS else None
        clauses = []
        if chorus == QUACK:
            clauses.append(say("variant.ritual.quack" if comes_again else "variant.ritual.quack_once"))
        elif chorus:
            key = "variant.ritual.word" if comes_again else "variant.ritual.word_once"
            clauses.append(say(key, word=say.quoted(chorus)))
        if self.say and not chorus:
            clauses.append(say("variant.deed.says", who=who, word=say.quoted(self.say)))
        if self.dare:
            clauses.append(say("variant.deed.dare", who=who, dare=say.quoted(self.dare)))
        if self.ritual == "say_count":
            clauses.append(say("variant.ritual.say_count"))
        if self.sits_out:
            key = "variant.deed.sits_out_now" if when == "round_starts" else "variant.deed.sits_out"
            clauses.append(say(key, who=who))
        for clause in self._scoring_clauses(who, say):
            clauses.append(clause if when in ENDINGS_OF else say("variant.deed.later", deed=clause))
        return clauses

    def _scoring_clauses(self, who: str, say: Wording) -> list[str]:
        clauses = []
        if self.points:
            key = "variant.deed.gets" if self.points > 0 else "variant.deed.loses"
            clauses.append(say(key, who=who, count=abs(self.points)))
        if self.wins:
            clauses.append(say("variant.deed.wins", who=who))
        return clauses
