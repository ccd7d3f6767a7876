"""Real games by the same rules, summed up."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Self

from msgspec import Struct

from cluck.engine.description import Description
from cluck.engine.playtest import QUESTIONS
from cluck.engine.record import Player
from cluck.lab.playtests.game import Choice, RealGame
from cluck.locales import catalogue, text

HANDFUL = 10
"""Fewer games than this are called a handful."""
ENOUGH_TURNS = 60
"""With this many turns by people, their pace is known to within about a quarter."""


class Spread(Struct, frozen=True):
    mean: float
    least: float
    most: float
    games: int

    @classmethod
    def of(cls, values: Sequence[float]) -> Self | None:
        return cls(fmean(values), min(values), max(values), len(values)) if values else None


class Summary(Struct, frozen=True, kw_only=True):
    game: str
    title: str
    """That of the last game that had one."""
    rules: str
    games: int
    with_bots: int
    handful: bool
    turns: Spread | None
    minutes: Spread | None
    timed_turns: int
    seconds_a_turn: float | None
    wins: dict[int, list[int]]
    """By the number of players, each seat's."""
    choices: dict[str, Choice]
    answers: dict[str, dict[str, int]]
    notes: list[str]

    @property
    def pace(self) -> float | None:
        """Seconds a turn, where there are enough turns for them to replace a model."""
        return round(self.seconds_a_turn or 0, 3) or None if self.timed_turns >= ENOUGH_TURNS else None


def sum_up(games: Sequence[RealGame]) -> Summary:
    """Of one game or more."""
    answers = [answer for game in games for answer in game.answers]
    timed_turns = sum(game.timed_turns for game in games)
    wins = Counter((len(game.seats), seat) for game in games for seat in game.winners)
    choices: dict[str, Choice] = {}
    for name, choice in (each for game in games for each in game.choices.items()):
        so_far = choices.get(name, Choice())
        choices[name] = Choice(
            so_far.offered + choice.offered, so_far.taken + min(choice.taken, choice.offered)
        )
    return Summary(
        game=games[0].game,
        title=next((game.title for game in reversed(games) if game.title), ""),
        rules=games[0].rules,
        games=len(games),
        with_bots=sum(game.bots for game in games),
        handful=len(games) < HANDFUL,
        turns=Spread.of([game.turns for game in games]),
        minutes=Spread.of([game.minutes for game in games if game.minutes is not None]),
        timed_turns=timed_turns,
        seconds_a_turn=sum(game.timed_seconds for game in games) / timed_turns if timed_turns else None,
        wins={n: [wins[n, seat] for seat in range(n)] for n in sorted({len(game.seats) for game in games})},
        choices={name: choice for name, choice in sorted(choices.items()) if choice.offered},
        answers={
            question: {reply: sum(getattr(each, question) == reply for each in answers) for reply in replies}
            for question, replies in QUESTIONS.items()
        },
        notes=[answer.note for answer in answers if answer.note],
    )


def name_of(player: Player, language: str) -> str:
    """As the page calls them. A program's record may give a player neither name nor pawn."""
    pawn = f"pawn.{player.pawn}"
    return player.name or (text(language, pawn) if pawn in catalogue(language) else player.bot or "?")


def choice_label(choice: str, language: str, description: Description | None) -> str:
    """A choice is a word of the game's own, or the id of a thing and then a word for which of its rules."""
    id, _, word = choice.rpartition(".")
    things = description.things.values() if description else ()
    name = next((table[id].name for table in things if id in table), id)
    key = f"report.real.choice.{word}"
    return text(language, key, name=name) if key in catalogue(language) else choice
