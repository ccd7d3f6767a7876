"""The standings as text and as a spreadsheet, and the sentences that the page shares with the text."""

from collections.abc import Iterator

from wcwidth import wcswidth

from cluck.lab.spreadsheet import as_text, csv_bytes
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
        luck = "dice" if found.game == "kitchen" else "decks"
        sets = f"{found.deals:,} set{'s' * (found.deals != 1)}"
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


def places(standing: Standing) -> str:
    best, worst = standing.rank_interval or (0, 0)
    return str(best) if best == worst else f"{best} to {worst}"


def interval(standing: Standing) -> str:
    return "{:.1%} to {:.1%}".format(*standing.win_interval or ())


def to_text(found: Standings) -> str:
    parts = [[f"{title(found)}: a tournament.", *conditions(found)]]
    if found.ranked:
        parts += [list(_ranking(found.ranked)), list(_who_beats_whom(found.ranked))]
    if found.forfeits:
        parts.append(["Forfeits. None of their games count. Each command shows the fault again."])
        for each in found.forfeits:
            parts[-1] += [f"{each.bot} {each.forfeit}.", f"  {each.repeat}"]
    if found.skipped:
        parts.append([f"Skipped: {', '.join(found.skipped)}", SKIPPED])
    return "\n\n".join("\n".join(line.rstrip() for line in lines) for lines in parts) + "\n"


def _padded(name: str, width: int) -> str:
    while wcswidth(name) > width:
        name = name[:-2] + "…"
    return name + " " * (width - wcswidth(name))


def _ranking(ranked: list[Standing]) -> Iterator[str]:
    width = max(3, *(wcswidth(each.bot) for each in ranked))
    yield f"Rank  {'Bot':<{width}}    Wins  {'95% interval':<16}  Could be"
    for each in ranked:
        figures = f"{each.win_share:>6.1%}  {interval(each):<16}  {places(each)}"
        yield f"{each.rank:>4}  {_padded(each.bot, width)}  {figures}"
    yield COULD_BE


def _who_beats_whom(ranked: list[Standing]) -> Iterator[str]:
    """Figures where they fit in 80 columns, and otherwise a sign for each pair under upright numbers."""
    width = min(LONGEST_ROW_NAME, max(wcswidth(each.bot) for each in ranked))
    numbers, digits = range(1, len(ranked) + 1), len(str(len(ranked)))
    margin, roomy = " " * (digits + 1 + width), len(ranked) <= MOST_COLUMNS_OF_FIGURES
    if roomy:
        yield "Who beats whom: the row's % of the wins between the two. * is more than luck."
        yield margin + "".join(f"{number:>4} " for number in numbers)
    else:
        yield "Who beats whom: + the row beats the column, - it loses, . too close to tell."
        for digit in range(digits):
            yield margin + "".join(f" {str(number).rjust(digits)[digit]}" for number in numbers)
    for number, each in enumerate(ranked, 1):
        cells = ((_figure if roomy else _sign)(each.versus.get(other.bot)) for other in ranked)
        yield f"{number:>{digits}} {_padded(each.bot, width)}{''.join(cells)}"


def _figure(versus: Versus | None) -> str:
    if versus is None or versus.share is None:
        return "   . " if versus else "     "
    return f"{versus.share * 100:>4.0f}{'*' if versus.clear else ' '}"


def _sign(versus: Versus | None) -> str:
    if versus is None or not versus.clear:
        return " ." if versus else "  "
    return " +" if (versus.share or 0) > 0.5 else " -"


def to_csv(found: Standings) -> bytes:
    columns = ["rank", "bot", "win_share", "win_low", "win_high", "best_rank", "worst_rank", "games"]
    columns += ["forfeit", "repeat", "seed", "format", *(f"vs {each.bot}" for each in found.ranked)]
    rows = []
    for each in found.standings:
        shares = (each.win_share, *(each.win_interval or (None, None)))
        cells = [each.rank, as_text(each.bot), *map(_rounded, shares), *(each.rank_interval or (None, None))]
        cells += [each.games, each.forfeit, each.repeat, found.seed, found.format]
        versus = {f"vs {other}": _rounded(pair.share) for other, pair in each.versus.items()}
        rows.append(dict(zip(columns, cells, strict=False)) | versus)
    return csv_bytes(rows, columns)


def _rounded(share: float | None) -> float | None:
    return None if share is None else round(share, 4)
