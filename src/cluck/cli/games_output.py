"""Real games for the terminal, for a program and for a spreadsheet."""

from collections.abc import Iterator, Sequence

from wcwidth import ljust, rjust, width

from cluck.catalog import GAMES
from cluck.cli.played import Played
from cluck.engine.errors import quote
from cluck.engine.playtest import LONGEST_NOTE, QUESTIONS
from cluck.lab.playtests.game import RealGame
from cluck.lab.playtests.summary import Spread, choice_label, name_of, sum_up
from cluck.lab.spreadsheet import as_text, csv_bytes
from cluck.locales import text

FORMAT = 1
_REPLIES = [(question, reply) for question, replies in QUESTIONS.items() for reply in replies]
_PLAIN = ("game", "title", "players", "turns", "minutes", "seconds_a_turn", "bots", "date", "rules", "source")
_COLUMNS = (*_PLAIN, "names", "winners", *(f"{q}_{reply}" for q, reply in _REPLIES), "notes", "format")


def by_rules(games: Sequence[Played]) -> list[list[Played]]:
    groups: dict[str, list[Played]] = {}
    for each in games:
        groups.setdefault(each.game.rules, []).append(each)
    return list(groups.values())


def entry(played: Played) -> dict[str, object]:
    game = played.game
    return {
        "game": game.game,
        "title": game.title,
        "players": len(game.seats),
        "turns": game.turns,
        "minutes": game.minutes,
        "seconds_a_turn": round(game.timed_seconds / game.timed_turns, 2) if game.timed_turns else None,
        "bots": game.bots,
        "date": played.when and played.when.astimezone().isoformat(timespec="seconds"),
        "rules": game.rules,
        "source": quote(played.source, 300),
        "names": [name_of(seat, "en") for seat in game.seats],
        "winners": game.winners,
        "choices": game.choices,
        "answers": game.answers,
    }


def to_csv(games: Sequence[Played]) -> bytes:
    rows = []
    for played in games:
        game, whole = played.game, entry(played)
        answers = sum_up([game]).answers
        texts = {
            "title": game.title,
            "source": played.source,
            "names": ", ".join(name_of(seat, "en") for seat in game.seats),
            "winners": _winners(game),
            "notes": " | ".join(_notes(game)),
        }
        rows.append(
            {column: whole[column] for column in _PLAIN}
            # Excel would take a date with its zone for text.
            | {"date": _date(played), "format": FORMAT}
            | {column: words and as_text(quote(words, 10_000)) for column, words in texts.items()}
            | {f"{question}_{reply}": answers[question][reply] for question, reply in _REPLIES}
        )
    return csv_bytes(rows, _COLUMNS)


def to_text(games: Sequence[Played], repeated: int) -> str:
    parts = ["\n".join(_section(alike)) for alike in by_rules(games)] or ["No finished games."]
    if repeated:
        parts.append(f"Games that came twice are counted once. Copies left out: {repeated}.")
    return "\n\n".join(parts)


def _section(games: Sequence[Played]) -> Iterator[str]:
    summary = sum_up([each.game for each in games])
    description = GAMES[summary.game].describe(games[-1].settings, "en")
    turn = text("en", f"report.real.turns.{summary.game}").lower().removesuffix("s")
    differences = " ".join(f"{it.name}: {it.text}" if it.name else it.text for it in description.differences)
    rules = f'"{summary.title}"' if summary.title else differences or "as printed"
    yield f"{text('en', f'game.{summary.game}')}: {quote(rules, 150)}"
    yield from _listing(games, turn)
    bots = f", {summary.with_bots} with bots" if summary.with_bots else ""
    yield f"  {_many(summary.games, 'game')}{bots}." + " Only a handful: too few to go by." * summary.handful
    lines = {"Minutes": _spread(summary.minutes, 1), f"{turn.title()}s": _spread(summary.turns, 0)}
    if summary.seconds_a_turn is not None:
        lines[f"Time a {turn}"] = (
            f"{summary.seconds_a_turn:.1f} s, from {_many(summary.timed_turns, turn)} by people"
        )
    for players, wins in summary.wins.items():
        lines[f"Wins by seat, {players} players"] = ", ".join(map(str, wins))
    rows = list(lines.items())
    for name, choice in summary.choices.items():
        rows.append(
            (quote(choice_label(name, "en", description), 100), f"{choice.taken} of {choice.offered}")
        )
    for question, counts in summary.answers.items():
        given = (f"{text('en', f'playtest.{question}.{reply}')} {n}" for reply, n in counts.items() if n)
        rows.append((text("en", f"playtest.question.{question}"), ", ".join(given)))
    yield from _columns([row for row in rows if row[1]], numbers=())
    yield from (f"  {quote(note, 2 * LONGEST_NOTE)}" for each in games for note in _notes(each.game))


def _listing(games: Sequence[Played], turn: str) -> Iterator[str]:
    rows = [("Date", "Players", f"{turn.title()}s", "Minutes", "Won by", "From")]
    for played in games:
        game = played.game
        players = f"{len(game.seats)}{' (bots)' * game.bots}"
        minutes = "?" if game.minutes is None else f"{game.minutes:.1f}"
        names = quote(_winners(game)), quote(played.source, 300)
        rows.append((_date(played) or "?", players, str(game.turns), minutes, *names))
    return _columns(rows, numbers=(2, 3))


def _columns(rows: Sequence[Sequence[str]], numbers: Sequence[int]) -> Iterator[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = ((rjust if at in numbers else ljust)(cell, widths[at]) for at, cell in enumerate(row))
        yield f"  {'  '.join(cells)}".rstrip()


def _spread(spread: Spread | None, places: int) -> str:
    if spread is None:
        return ""
    span = f", from {spread.least:.{places}f} to {spread.most:.{places}f}" * (spread.least != spread.most)
    return f"{spread.mean:.{places}f}{span}"


def _date(played: Played) -> str:
    return f"{played.when.astimezone():%Y-%m-%d %H:%M}" if played.when else ""


def _winners(game: RealGame) -> str:
    return ", ".join(name_of(game.seats[seat], "en") for seat in game.winners)


def _notes(game: RealGame) -> list[str]:
    said = (answer for answer in game.answers if answer.note and answer.seat < len(game.seats))
    return [f"{name_of(game.seats[answer.seat], 'en')}: {answer.note}" for answer in said]


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
