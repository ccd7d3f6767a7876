"""What a simulation found, and the two forms in which it is saved."""

import msgspec
from msgspec import Struct

from cluck.engine.rules import JsonObject
from cluck.lab.run import WHOLE_WIN, Run, Settings, Tally
from cluck.lab.spreadsheet import as_text, csv_bytes
from cluck.lab.statistics import mean, share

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


def sum_up(run: Run[Settings], tally: Tally, kernel: bool) -> Results:
    games = tally.games
    wins = [share(won / WHOLE_WIN, games) for won in tally.wins]
    seats = [share(won / WHOLE_WIN, games) for won in tally.seat_wins]
    unfinished = games - tally.lengths.total()
    lengths = [*tally.lengths.items(), (run.turn_limit, unfinished)]
    turns = mean(sum(n * length for length, n in lengths), sum(n * length**2 for length, n in lengths), games)
    settings = msgspec.json.decode(msgspec.json.encode(run.settings))
    return Results(
        game=run.game.name,
        bots=run.names,
        games=games,
        win_share=tuple(each.value for each in wins),
        win_interval=tuple((each.low, each.high) for each in wins),
        seat_share=tuple(each.value for each in seats),
        seat_interval=tuple((each.low, each.high) for each in seats),
        mean_turns=turns.value,
        turns_interval=turns.within(1.0, float(run.turn_limit))[1:],
        mean_minutes=run.minutes(turns.value, tally.table_ms / games),
        lengths=dict(sorted(tally.lengths.items())),
        unfinished=unfinished,
        turn_limit=run.turn_limit,
        seed=run.seed,
        rotate=run.rotate,
        settings={name: value for name, value in settings.items() if name != "variant" or value},
        seconds=tally.ended - tally.began,
        kernel=kernel,
    )


def to_json(results: Results) -> bytes:
    return msgspec.json.encode({"format": FORMAT, **msgspec.structs.asdict(results)}) + b"\n"


def to_csv(results: Results) -> bytes:
    """One row for each bot."""
    rows = [
        {
            "format": FORMAT,
            "game": results.game,
            "bot": as_text(name),
            "seat": "all" if results.rotate else at,
            "win_share": round(results.win_share[at], 6),
            "win_low": round(results.win_interval[at][0], 6),
            "win_high": round(results.win_interval[at][1], 6),
            "games": results.games,
            "unfinished": results.unfinished,
            "mean_turns": round(results.mean_turns, 4),
            "turns_low": round(results.turns_interval[0], 4),
            "turns_high": round(results.turns_interval[1], 4),
            "mean_minutes": results.mean_minutes and round(results.mean_minutes, 4),
            "turn_limit": results.turn_limit,
            "seed": results.seed,
            "settings": msgspec.json.encode(results.settings).decode(),
        }
        for at, name in enumerate(results.bots)
    ]
    return csv_bytes(rows)
