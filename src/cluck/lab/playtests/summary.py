"""Real games by the same rules, summed up."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Self

from msgspec import Struct

from cluck.engine.description import Description
from cluck.engine.playtest import QUESTIONS, Answer
from cluck.engine.record import Player
from cluck.lab.playtests.real_game import Choice, RealGame
from cluck.locales import catalogue, text

HANDFUL = 10
"""Fewer games than this are called a handful."""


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
    """By the number of players, each seat's, from whoever started. The bots' seats are counted so too."""
    choices: dict[str, Choice]
    answers: dict[str, dict[str, int]]
    notes: list[str]


def sum_up(games: Sequence[RealGame]) -> Summary:
    """Of one game or more."""
    answers = [answer for game in games for answer in game.answers]
    titles = [game.title for game in games if game.title]
    timed_turns = sum(game.timed_turns for game in games)
    timed_seconds = sum(game.timed_seconds for game in games)
    return Summary(
        game=games[0].game,
        title=titles[-1] if titles else "",
        rules=games[0].rules,
        games=len(games),
        with_bots=sum(game.bots for game in games),
        handful=len(games) < HANDFUL,
        turns=Spread.of([game.turns for game in games]),
        minutes=Spread.of([game.minutes for game in games if game.minutes is not None]),
        timed_turns=timed_turns,
        seconds_a_turn=timed_seconds / timed_turns if timed_turns else None,
        wins=_wins_by_seat(games),
        choices=_choices(games),
        answers={question: _replies(answers, question) for question in QUESTIONS},
        notes=[answer.note for answer in answers if answer.note],
    )


def _wins_by_seat(games: Sequence[RealGame]) -> dict[int, list[int]]:
    sizes = sorted({len(game.seats) for game in games})
    wins = {players: [0] * players for players in sizes}
    for game in games:
        players = len(game.seats)
        for seat in game.winners:
            wins[players][(seat - game.starter) % players] += 1
    return wins


def _choices(games: Sequence[RealGame]) -> dict[str, Choice]:
    offered = Counter[str]()
    taken = Counter[str]()
    for game in games:
        for name, choice in game.choices.items():
            offered[name] += choice.offered
            taken[name] += min(choice.taken, choice.offered)  # A page may have sent anything.
    return {name: Choice(offered[name], taken[name]) for name in sorted(offered) if offered[name]}


def _replies(answers: Sequence[Answer], question: str) -> dict[str, int]:
    given = Counter(getattr(answer, question) for answer in answers)
    return {reply: given[reply] for reply in QUESTIONS[question]}


def name_of(player: Player, language: str) -> str:
    """As the page calls them. A program's record may give a player neither name nor pawn."""
    if player.name:
        return player.name
    pawn = f"pawn.{player.pawn}"
    if pawn in catalogue(language):
        return text(language, pawn)
    return player.bot or "?"


def choice_label(choice: str, language: str, description: Description | None) -> str:
    """A choice is a word of the game's own, a thing's id and a word for one of its rules, or a rule's id."""
    id, _, word = choice.rpartition(".")
    key = f"report.real.choice.{word}"
    kinds_of_thing = description.things.values() if description else ()
    if key not in catalogue(language):
        rules = next((things for things in kinds_of_thing if choice in things), None)
        if rules is None:
            return choice
        name = rules[choice].name
        namesakes = [other for other, rule in rules.items() if rule.name == name]
        return name if namesakes[0] == choice else f"{name} ({namesakes.index(choice) + 1})"
    names = [things[id].name for things in kinds_of_thing if id in things]
    return text(language, key, name=names[0] if names else id)
