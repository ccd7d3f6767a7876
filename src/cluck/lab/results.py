"""What a simulation found, and the forms in which it is saved."""

import msgspec
from msgspec import Struct

from cluck.engine.rules import JsonObject
from cluck.lab.run import WHOLE_WIN, Run, RunTotals, Settings
from cluck.lab.spreadsheet import Spreadsheet, UserText
from cluck.lab.statistics import Estimate, mean, share

FORMAT = 1

Interval = tuple[float, float]


class Results(Struct, frozen=True, kw_only=True):
    """Intervals are at 95%. A shared victory is split, and an unfinished game is nobody's."""

    game: str
    bots: tuple[str, ...]
    games: int
    win_share: tuple[float, ...]
    """For each bot, in the order given. Unless they rotate, that is the order of the seats."""
    win_interval: tuple[Interval, ...]
    seat_share: tuple[float, ...]
    seat_interval: tuple[Interval, ...]
    mean_turns: float
    """Or rounds, in a game that has them. An unfinished game counts as long as the limit."""
    turns_interval: Interval
    mean_minutes: float | None
    """By the table's clock in a game of races, and otherwise at an assumed pace."""
    lengths: dict[int, int]
    """How many games ended after each number of turns."""
    unfinished: int
    turn_limit: int
    seed: int
    rotate: bool
    settings: JsonObject
    seconds: float
    """Spent playing, without starting up, studying or compiling."""
    kernel: bool
    """Whether the compiled kernel played. The games are the same either way."""


def sum_up(run: Run[Settings], totals: RunTotals, kernel: bool) -> Results:
    games = totals.games
    by_bot = [share(won / WHOLE_WIN, games) for won in totals.wins]
    by_seat = [share(won / WHOLE_WIN, games) for won in totals.seat_wins]
    turns = _mean_turns(totals, run.turn_limit)
    settings = msgspec.json.decode(msgspec.json.encode(run.settings))
    if not settings.get("variant"):
        settings.pop("variant", None)
    return Results(
        game=run.game.name,
        bots=run.names,
        games=games,
        win_share=tuple(wins.value for wins in by_bot),
        win_interval=tuple(wins.bounds for wins in by_bot),
        seat_share=tuple(wins.value for wins in by_seat),
        seat_interval=tuple(wins.bounds for wins in by_seat),
        mean_turns=turns.value,
        turns_interval=turns.bounds,
        mean_minutes=run.minutes(turns.value, totals.table_ms / games),
        lengths=dict(sorted(totals.lengths.items())),
        unfinished=totals.unfinished,
        turn_limit=run.turn_limit,
        seed=run.seed,
        rotate=run.rotate,
        settings=settings,
        seconds=totals.ended - totals.began,
        kernel=kernel,
    )


def _mean_turns(totals: RunTotals, turn_limit: int) -> Estimate:
    lengths = [*totals.lengths.items(), (turn_limit, totals.unfinished)]
    total = sum(games * turns for turns, games in lengths)
    squares = sum(games * turns**2 for turns, games in lengths)
    return mean(total, squares, totals.games).within(1.0, float(turn_limit))


def to_json(results: Results) -> bytes:
    return msgspec.json.encode({"format": FORMAT, **msgspec.structs.asdict(results)}) + b"\n"


def to_spreadsheet(results: Results) -> Spreadsheet:
    """One row for each bot."""
    return Spreadsheet([_row(results, index) for index in range(len(results.bots))])


def _row(results: Results, index: int) -> dict[str, object]:
    win_low, win_high = results.win_interval[index]
    turns_low, turns_high = results.turns_interval
    return {
        "format": FORMAT,
        "game": results.game,
        "bot": UserText(results.bots[index]),
        "seat": "all" if results.rotate else index,
        "win_share": round(results.win_share[index], 6),
        "win_low": round(win_low, 6),
        "win_high": round(win_high, 6),
        "games": results.games,
        "unfinished": results.unfinished,
        "mean_turns": round(results.mean_turns, 4),
        "turns_low": round(turns_low, 4),
        "turns_high": round(turns_high, 4),
        "mean_minutes": None if results.mean_minutes is None else round(results.mean_minutes, 4),
        "turn_limit": results.turn_limit,
        "seed": results.seed,
        "settings": msgspec.json.encode(results.settings).decode(),
    }
