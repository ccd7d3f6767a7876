"""A simulation's results, told to a person."""

from collections.abc import Iterator

from cluck.bots.errors import LONGEST
from cluck.cli.game_options import commands_of, title_of
from cluck.cli.plurals import counted
from cluck.engine.errors import quote
from cluck.lab.results import Interval, Results
from cluck.lab.statistics import leads


def standings(results: Results) -> str:
    names = [quote(name, LONGEST) for name in results.bots]
    table = _ranking(results, names) if results.rotate else _seats(results, names)
    paragraphs = [_heading(results), table, _lengths(results)]
    return "\n\n".join("\n".join(lines) for lines in paragraphs) + "\n"


def _heading(results: Results) -> Iterator[str]:
    games = counted(results.games, "game")
    yield f"{title_of(results.game)}: {games} in {results.seconds:.2f} s, with seed {results.seed}."
    yield from commands_of(results.game).tell_settings(results.settings, _variant_name(results))


def _variant_name(results: Results) -> str:
    variant = results.settings.get("variant")
    if not variant:
        return ""
    return f'The variant "{quote(variant["title"])}"' if variant.get("title") else "A variant"


def _seats(results: Results, names: list[str]) -> Iterator[str]:
    width = max(map(len, names))
    yield f"Seat  {'Bot':<{width}}    Wins  95% interval"
    for seat, name in enumerate(names):
        yield f"{seat:>4}  {name:<{width}}  {_share(results.win_share[seat], results.win_interval[seat])}"


def _ranking(results: Results, names: list[str]) -> Iterator[str]:
    shares = results.win_share
    ranks = [_rank(share, results) for share in shares]
    width = max(map(len, names))
    yield f"Rank  {'Bot':<{width}}    Wins  95% interval"
    for bot in sorted(range(len(names)), key=lambda bot: -shares[bot]):
        tie_mark = "=" if ranks.count(ranks[bot]) > 1 else ""
        rank = f"{tie_mark}{ranks[bot]}"
        yield f"{rank:>4}  {names[bot]:<{width}}  {_share(shares[bot], results.win_interval[bot])}"
    if len(set(ranks)) < len(ranks):
        yield "Bots with = are too close to tell apart. More games may part them."
    yield ""
    yield "Seat    Wins  95% interval"
    for seat, share in enumerate(results.seat_share):
        yield f"{seat:>4}  {_share(share, results.seat_interval[seat])}"


def _rank(share: float, results: Results) -> int:
    """A bot is ranked below only those that lead it by more than the noise."""
    return 1 + sum(leads(other, share, results.games) for other in results.win_share)


def _lengths(results: Results) -> Iterator[str]:
    turn = commands_of(results.game).turn
    low, high = results.turns_interval
    at_least = "at least " if results.unfinished else ""
    minutes = "" if results.mean_minutes is None else f", or {results.mean_minutes:.1f} minutes"
    mean = f"{at_least}{results.mean_turns:.1f} {turn}s"
    yield f"A game lasts {mean} on average ({low:.1f} to {high:.1f}){minutes}."
    if results.unfinished:
        limit = counted(results.turn_limit, turn)
        yield f"Unfinished at the limit of {limit}: {counted(results.unfinished, 'game')}, won by nobody."


def _share(share: float, interval: Interval) -> str:
    low, high = interval
    return f"{share:>6.1%}  {low:.1%} to {high:.1%}"
