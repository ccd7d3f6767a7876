"""What `cluck sweep` found: as a chart for the terminal, for a program and for a spreadsheet."""

from dataclasses import dataclass, field
from textwrap import fill

import msgspec

from cluck.catalog import GAMES
from cluck.cli.game_options import commands_of
from cluck.engine.errors import quote
from cluck.lab.report.findings import report_of
from cluck.lab.report.profile import Profile
from cluck.lab.report.verdicts import Verdict
from cluck.lab.spreadsheet import Spreadsheet, UserText
from cluck.lab.sweep import Sweep, SweepRow

FORMAT = 1
BAR_WIDTH = 10
LINE_WIDTH = 100


@dataclass(frozen=True)
class Swept:
    game: str
    key: str
    players: int
    sweep: Sweep
    rows: list[tuple[SweepRow, Profile]] = field(default_factory=list)


def to_json(swept: Swept) -> str:
    whole = {
        "format": FORMAT,
        "game": swept.game,
        "key": swept.key,
        "players": swept.players,
        "bots": [quote(bot, 300) for bot in swept.sweep.bots],
        "seed": swept.sweep.seed,
        "rows": [row for row, _ in swept.rows],
    }
    return msgspec.json.encode(whole).decode()


def to_spreadsheet(swept: Swept) -> Spreadsheet:
    """One row for each value."""
    seats = [f"seat_{seat}" for seat in range(1, swept.players + 1)]
    rows = []
    for row, _ in swept.rows:
        turns_low, turns_high = row.turns_interval
        figures = {
            "mean_minutes": row.mean_minutes,
            "mean_turns": row.mean_turns,
            "turns_low": turns_low,
            "turns_high": turns_high,
            "difficulty": row.difficulty,
            "fairness": row.fairness,
            "luck": row.luck,
            "skill": row.skill,
            **dict.fromkeys(seats),
            **dict(zip(seats, row.seat_share, strict=False)),
        }
        rounded = {name: None if figure is None else round(figure, 4) for name, figure in figures.items()}
        heading = {"format": FORMAT, "game": swept.game, "key": UserText(swept.key), "value": row.value}
        basis = {"games": row.games, "unfinished": row.unfinished, "seed": swept.sweep.seed}
        rows.append({**heading, **rounded, **basis})
    return Spreadsheet(rows)


def to_text(swept: Swept) -> str:
    words = report_of(GAMES[swept.game]).verdicts(swept.game, "en")
    verdicts = [words.on(profile) for _, profile in swept.rows]
    longest = max(length.amount or 0 for length, *_ in verdicts)
    turns = f"{commands_of(swept.game).turn.title()}s"
    lines = [["Value", turns, *(verdict.label for verdict in verdicts[0])]]
    for (row, _), on_row in zip(swept.rows, verdicts, strict=True):
        cells = [_cell(verdict, longest if verdict.topic == "length" else 1) for verdict in on_row]
        lines.append([str(row.value), f"{row.mean_turns:.1f}", *cells])

    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    table = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
    title = f"{quote(swept.key)}, for {swept.players} players"
    return "\n".join([title, "", *table, "", fill(_method(swept), LINE_WIDTH)])


def _cell(verdict: Verdict, full: float) -> str:
    if verdict.amount is None:
        return verdict.word
    bar = "#" * round(BAR_WIDTH * verdict.amount / full)
    return f"{bar.ljust(BAR_WIDTH, '.')} {verdict.word}"


def _method(swept: Swept) -> str:
    bots = swept.sweep.bots
    if bots:
        among = f"Lengths are among {', '.join(map(quote, bots))}."
    else:
        styles = report_of(GAMES[swept.game]).playing.styles
        among = f"Lengths are the mean of these styles of play: {', '.join(styles)}."
    sentences = [among]
    for row, _ in swept.rows:
        if row.unfinished:
            sentences.append(f"With {row.value}, {row.unfinished:,} of {row.games:,} games did not finish.")
    games = sum(row.games for row, _ in swept.rows)
    sentences.append(f"{games:,} games in all, with seed {swept.sweep.seed}. --json has the figures.")
    return " ".join(sentences)
