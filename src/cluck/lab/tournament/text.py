"""The standings as text, and the sentences that the page shares with the text."""

from collections.abc import Iterator

from wcwidth import wcswidth

from cluck.catalog import GAMES
from cluck.lab.simulation import run_type
from cluck.lab.tournament.standings import Standing, Standings, Versus
from cluck.locales import text

MOST_COLUMNS_OF_FIGURES = 12
LONGEST_ROW_NAME = 18
SKIPPED = "A bot is a .py file with a class that inherits from cluck.Bot."
COULD_BE = '"Could be" gives the places that luck leaves open. More games narrow them.'


def title(found: Standings) -> str:
    return text("en", f"game.{found.game}")


def conditions(found: Standings) -> Iterator[str]:
    if found.ranked:
        played = f"{found.games:,} games of {found.players} players"
        yield f"{len(found.ranked)} bots played {played}, with seed {found.seed}."
        luck = run_type(GAMES[found.game]).source_of_luck
        sets = "1 set" if found.deals == 1 else f"{found.deals:,} sets"
        yield f"Every bot met the others in every seat, with the same {luck}: {sets} in all."
    else:
        yield f"No games count, so there is no ranking. The seed was {found.seed}."
    if found.variant is not None:
        yield f'Played by the variant "{found.variant}".'
    if found.calm:
        yield "Played in calm mode, with the same reaction time for all: delay() is never asked."
    if found.filler:
        yield f"Cluck's own {found.filler} took the empty seats, and is not ranked for those games."
    if found.unfinished:
        yield f"Unfinished at the turn limit, and won by nobody: {found.unfinished:,} of the games."


def slips(found: Standings) -> Iterator[str]:
    for name, slip in found.slips.items():
        yield f"{name} looks like a bot, but {slip}."


def places(standing: Standing) -> str:
    best, worst = standing.rank_interval or (0, 0)
    return str(best) if best == worst else f"{best} to {worst}"


def interval(standing: Standing) -> str:
    low, high = standing.win_interval or (0, 1)
    return f"{low:.1%} to {high:.1%}"


def to_text(found: Standings) -> str:
    paragraphs = [[f"{title(found)}: a tournament.", *conditions(found)]]
    if found.ranked:
        paragraphs.append(list(_ranking(found.ranked)))
        paragraphs.append(list(_who_beats_whom(found.ranked)))
    if found.forfeits:
        paragraphs.append(list(_forfeits(found.forfeits)))
    if found.skipped:
        paragraphs.append([f"Skipped: {', '.join(found.skipped)}", SKIPPED, *slips(found)])
    blocks = ["\n".join(map(str.rstrip, lines)) for lines in paragraphs]
    return "\n\n".join(blocks) + "\n"


def _ranking(ranked: list[Standing]) -> Iterator[str]:
    width = max(len("Bot"), _widest_name(ranked))
    yield f"Rank  {'Bot':<{width}}    Wins  {'95% interval':<16}  Could be"
    for standing in ranked:
        figures = f"{standing.win_share:>6.1%}  {interval(standing):<16}  {places(standing)}"
        yield f"{standing.rank:>4}  {_padded(standing.bot, width)}  {figures}"
    yield COULD_BE


def _who_beats_whom(ranked: list[Standing]) -> Iterator[str]:
    """Figures where they fit in 80 columns, and otherwise a sign for each pair under upright numbers."""
    name_width = min(LONGEST_ROW_NAME, _widest_name(ranked))
    number_width = len(str(len(ranked)))
    numbers = [str(number).rjust(number_width) for number in range(1, len(ranked) + 1)]
    margin = " " * (number_width + 1 + name_width)
    if len(ranked) <= MOST_COLUMNS_OF_FIGURES:
        cell = _figure
        yield "Who beats whom: the row's % of the wins between the two. * is more than luck."
        yield margin + "".join(f"{number:>4} " for number in numbers)
    else:
        cell = _sign
        yield "Who beats whom: + the row beats the column, - it loses, . too close to tell."
        for digit in range(number_width):
            yield margin + "".join(f" {number[digit]}" for number in numbers)
    for number, standing in zip(numbers, ranked, strict=True):
        cells = "".join(cell(standing.versus.get(rival.bot)) for rival in ranked)
        yield f"{number} {_padded(standing.bot, name_width)}{cells}"


def _figure(versus: Versus | None) -> str:
    if versus is None:
        return "     "
    if versus.share is None:
        return "   . "
    mark = "*" if versus.clear else " "
    return f"{versus.share * 100:>4.0f}{mark}"


def _sign(versus: Versus | None) -> str:
    if versus is None:
        return "  "
    if versus.share is None or not versus.clear:
        return " ."
    return " +" if versus.share > 0.5 else " -"


def _forfeits(forfeits: list[Standing]) -> Iterator[str]:
    yield "Forfeits. None of their games count. Each command shows the fault again."
    for standing in forfeits:
        yield f"{standing.bot} {standing.forfeit}."
        yield f"  {standing.repeat}"


def _widest_name(standings: list[Standing]) -> int:
    return max(wcswidth(standing.bot) for standing in standings)


def _padded(name: str, width: int) -> str:
    """Cut or filled to so many columns of a terminal."""
    while wcswidth(name) > width:
        name = name[:-2] + "…"
    return name + " " * (width - wcswidth(name))
