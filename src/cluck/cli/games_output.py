"""What `cluck games` found: for the terminal, for a program and for a spreadsheet."""

from collections.abc import Collection, Iterator, Sequence

import msgspec
from msgspec.structs import asdict
from wcwidth import ljust, rjust, width

from cluck.catalog import GAMES
from cluck.cli.find_games import FoundGame, Skipped
from cluck.cli.game_options import commands_of, title_of
from cluck.cli.plurals import counted
from cluck.engine.description import Description
from cluck.engine.errors import quote
from cluck.engine.playtest import LONGEST_NOTE, QUESTIONS
from cluck.lab.playtests.real_game import RealGame, Tested
from cluck.lab.playtests.summary import Spread, Summary, choice_label, name_of, sum_up
from cluck.lab.playtests.versions import VersionSummary, own_replies, sum_up_version, version_key
from cluck.lab.spreadsheet import Spreadsheet, UserText
from cluck.locales import text

FORMAT = 1
_REPLIES = [(question, reply) for question, replies in QUESTIONS.items() for reply in replies]
_COLUMNS = (
    *("game", "title", "players", "turns", "minutes", "seconds_a_turn", "bots", "date", "rules", "source"),
    "names",
    "winners",
    *(f"{question}_{reply}" for question, reply in _REPLIES),
    "notes",
    "format",
    "version",
    "testers",
    "replies",
)

Row = Sequence[str]


# For a program, and for a spreadsheet


def to_json(games: Sequence[FoundGame], skipped: Sequence[Skipped]) -> str:
    whole = {
        "format": FORMAT,
        "games": [_entry(found) for found in games],
        "summaries": [_whole_summary(alike) for alike in _by_version(games)],
        "skipped": skipped,
    }
    return msgspec.json.encode(whole).decode()


def to_spreadsheet(games: Sequence[FoundGame]) -> Spreadsheet:
    return Spreadsheet([_spreadsheet_row(found) for found in games], _COLUMNS)


def _entry(found: FoundGame) -> dict[str, object]:
    game = found.game
    tested = game.tested or Tested("")
    return {
        "game": game.game,
        "title": game.title,
        "players": len(game.seats),
        "turns": game.turns,
        "minutes": game.minutes,
        "seconds_a_turn": round(game.timed_seconds / game.timed_turns, 2) if game.timed_turns else None,
        "bots": game.bots,
        "date": found.when.astimezone().isoformat(timespec="seconds") if found.when else None,
        "rules": game.rules,
        "source": quote(found.source, 300),
        "names": _names(game),
        "winners": game.winners,
        "choices": game.choices,
        "answers": game.answers,
        "version": tested.version,
        "questions": tested.questions,
        "testers": tested.testers,
    }


def _spreadsheet_row(found: FoundGame) -> dict[str, object]:
    game = found.game
    tested = game.tested or Tested("")
    row = {column: value for column, value in _entry(found).items() if column in _COLUMNS}
    row["format"] = FORMAT
    row["date"] = _date(found)  # Excel would take a date with its zone for text.
    typed_by_people = {
        "title": game.title,
        "source": found.source,
        "names": ", ".join(_names(game)),
        "winners": _winners(game),
        "notes": " | ".join(_notes(game)),
        "version": tested.version,
        "testers": ", ".join(tested.testers),
        "replies": " | ".join(f"{question} {reply}" for question, reply in own_replies(game)),
    }
    for column, words in typed_by_people.items():
        row[column] = UserText(quote(words, 10_000))
    answers = sum_up([game]).answers
    for question, reply in _REPLIES:
        row[f"{question}_{reply}"] = answers[question][reply]
    return row


# For the terminal


def to_text(games: Sequence[FoundGame], repeated: int) -> str:
    parts = ["\n".join(_section(alike)) for alike in _by_version(games)] or ["No finished games."]
    if repeated:
        parts.append(f"Games that came twice are counted once. Copies left out: {repeated}.")
    return "\n\n".join(parts)


def _section(games: Sequence[FoundGame]) -> Iterator[str]:
    """The lines about games that were all played by the same rules, as the same version."""
    summary = _summary(games)
    version = sum_up_version([found.game for found in games])
    description = GAMES[summary.game].describe(games[-1].settings, "en")
    turn = commands_of(summary.game).turn
    yield f"{title_of(summary.game)}: {quote(_rules_name(summary, description), 150)}{_version_name(version)}"
    yield from _listing(games, turn)
    bots = f", {summary.with_bots} with bots" if summary.with_bots else ""
    warning = " Only a handful: too few to go by." if summary.handful else ""
    yield f"  {counted(summary.games, 'game')}{bots}.{warning}"
    figures = [(label, value) for label, value in _figures(summary, description, turn) if value]
    yield from _columns(figures)
    for found in games:
        for note in _notes(found.game):
            yield f"  {quote(note, 2 * LONGEST_NOTE)}"
    for own in version.questions:
        yield f"  {quote(own.question, LONGEST_NOTE)}"
        for reply in own.replies:
            yield f"    - {quote(reply, LONGEST_NOTE)}"
    if version.testers:
        yield f"  Sent by {quote(', '.join(version.testers), 10_000)}"


def _version_name(version: VersionSummary) -> str:
    if not version.version:
        return ""
    changed = ", with rules that the testers changed" if version.rules_changed else ""
    return f', version "{quote(version.version)}"{changed}'


def _rules_name(summary: Summary, description: Description) -> str:
    if summary.title:
        return f'"{summary.title}"'
    differences = [f"{it.name}: {it.text}" if it.name else it.text for it in description.differences]
    return " ".join(differences) or "as printed"


def _figures(summary: Summary, description: Description, turn: str) -> Iterator[tuple[str, str]]:
    """Each with its label. One that is not known is empty."""
    yield "Minutes", _spread(summary.minutes, places=1)
    yield f"{turn.title()}s", _spread(summary.turns, places=0)
    if summary.seconds_a_turn is not None:
        timed = counted(summary.timed_turns, turn)
        yield f"Time a {turn}", f"{summary.seconds_a_turn:.1f} s, from {timed} by people"
    for players, wins in summary.wins.items():
        yield f"Wins in order of play, {players} players", ", ".join(map(str, wins))
    for name, choice in summary.choices.items():
        yield quote(choice_label(name, "en", description), 100), f"{choice.taken} of {choice.offered}"
    for question, counts in summary.answers.items():
        replies = []
        for reply, count in counts.items():
            if count:
                replies.append(f"{text('en', f'playtest.{question}.{reply}')} {count}")
        yield text("en", f"playtest.question.{question}"), ", ".join(replies)


def _listing(games: Sequence[FoundGame], turn: str) -> Iterator[str]:
    rows: list[Row] = [("Date", "Players", f"{turn.title()}s", "Minutes", "Won by", "From")]
    for found in games:
        game = found.game
        date = _date(found) or "?"
        players = f"{len(game.seats)} (bots)" if game.bots else str(len(game.seats))
        minutes = "?" if game.minutes is None else f"{game.minutes:.1f}"
        rows.append(
            (date, players, str(game.turns), minutes, quote(_winners(game)), quote(found.source, 300))
        )
    return _columns(rows, right_aligned=(2, 3))


def _columns(rows: Sequence[Row], right_aligned: Collection[int] = ()) -> Iterator[str]:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = []
        for column, cell in enumerate(row):
            align = rjust if column in right_aligned else ljust
            cells.append(align(cell, widths[column]))
        yield f"  {'  '.join(cells)}".rstrip()


def _spread(spread: Spread | None, places: int) -> str:
    if spread is None:
        return ""
    mean = f"{spread.mean:.{places}f}"
    if spread.least == spread.most:
        return mean
    return f"{mean}, from {spread.least:.{places}f} to {spread.most:.{places}f}"


# For all three


def _by_version(games: Sequence[FoundGame]) -> list[list[FoundGame]]:
    groups: dict[tuple[str, ...], list[FoundGame]] = {}
    for found in games:
        groups.setdefault(version_key(found.game), []).append(found)
    return list(groups.values())


def _whole_summary(games: Sequence[FoundGame]) -> dict[str, object]:
    return asdict(_summary(games)) | asdict(sum_up_version([found.game for found in games]))


def _summary(games: Sequence[FoundGame]) -> Summary:
    return sum_up([found.game for found in games])


def _date(found: FoundGame) -> str:
    return f"{found.when.astimezone():%Y-%m-%d %H:%M}" if found.when else ""


def _names(game: RealGame) -> list[str]:
    return [name_of(seat, "en") for seat in game.seats]


def _winners(game: RealGame) -> str:
    names = _names(game)
    return ", ".join(names[seat] for seat in game.winners)


def _notes(game: RealGame) -> list[str]:
    names = _names(game)
    notes = []
    for answer in game.answers:
        if answer.note and answer.seat < len(names):
            notes.append(f"{names[answer.seat]}: {answer.note}")
    return notes
