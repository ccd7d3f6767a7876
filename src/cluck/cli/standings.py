"""A simulation's results, told to a person."""

from collections.abc import Iterator

from msgspec.structs import replace

from cluck.bots.errors import LONGEST
from cluck.engine.errors import quote
from cluck.games.kitchen.board import HOUSE
from cluck.lab.results import Interval, Results
from cluck.lab.statistics import leads
from cluck.locales import text


def standings(results: Results) -> str:
    results = replace(results, bots=tuple(quote(name, LONGEST) for name in results.bots))
    parts = (_heading(results), _ranking(results) if results.rotate else _seats(results), _lengths(results))
    return "\n\n".join("\n".join(lines) for lines in parts) + "\n"


def _heading(results: Results) -> Iterator[str]:
    settings, title = results.settings, text("en", f"game.{results.game}")
    yield f"{title}: {_many(results.games, 'game')} in {results.seconds:.2f} s, with seed {results.seed}."
    variant = settings.get("variant")
    named = variant and (f'The variant "{quote(variant["title"])}"' if variant.get("title") else "A variant")
    if results.game == "kitchen":
        board = settings["board"]
        which = "Cluck's own board" if tuple(board) == HOUSE else f"a board of {len(board)} spaces"
        redraw = ", with the bathroom redraw" if settings["bathroom_redraw"] else ""
        rules = f"{named} on {which}" if named else which[0].upper() + which[1:]
        yield f"{rules}, {settings['eggs_to_win']} eggs to win{redraw}."
    else:
        extras = ", ".join(settings["bonus"] + settings["house_rules"])
        pace = settings["pace_ms"] / 1000
        yield f"{named or 'The base deck'}{f' with {extras}' if extras else ''}, at {pace:g} s a card."
        yield "The bots' reaction times and mistakes are a model, not measurements of people."


def _seats(results: Results) -> Iterator[str]:
    width = max(map(len, results.bots))
    yield f"Seat  {'Bot':<{width}}    Wins  95% interval"
    for seat, bot in enumerate(results.bots):
        yield f"{seat:>4}  {bot:<{width}}  {_share(results.win_share[seat], results.win_interval[seat])}"


def _ranking(results: Results) -> Iterator[str]:
    """A bot is ranked below only those that lead it by more than the noise."""
    shares, width = results.win_share, max(map(len, results.bots))
    order = sorted(range(len(shares)), key=lambda at: -shares[at])
    ranks = [1 + sum(leads(other, shares[at], results.games) for other in shares) for at in order]
    yield f"Rank  {'Bot':<{width}}    Wins  95% interval"
    for rank, at in zip(ranks, order, strict=True):
        shown = f"{'=' if ranks.count(rank) > 1 else ''}{rank}"
        yield f"{shown:>4}  {results.bots[at]:<{width}}  {_share(shares[at], results.win_interval[at])}"
    if len(set(ranks)) < len(ranks):
        yield "Bots with = are too close to tell apart. More games may part them."
    yield ""
    yield "Seat    Wins  95% interval"
    for seat, share in enumerate(results.seat_share):
        yield f"{seat:>4}  {_share(share, results.seat_interval[seat])}"


def _lengths(results: Results) -> Iterator[str]:
    unit = "turn" if results.game == "kitchen" else "round"
    low, high = results.turns_interval
    minutes = "" if results.mean_minutes is None else f", or {results.mean_minutes:.1f} minutes"
    mean = f"{'at least ' if results.unfinished else ''}{results.mean_turns:.1f}"
    yield f"A game lasts {mean} {unit}s on average ({low:.1f} to {high:.1f}){minutes}."
    if results.unfinished:
        limit = _many(results.turn_limit, unit)
        yield f"Unfinished at the limit of {limit}: {_many(results.unfinished, 'game')}, won by nobody."


def _share(share: float, interval: Interval) -> str:
    return f"{share:>6.1%}  {interval[0]:.1%} to {interval[1]:.1%}"


def _many(number: int, unit: str) -> str:
    return f"{number:,} {unit}{'' if number == 1 else 's'}"
