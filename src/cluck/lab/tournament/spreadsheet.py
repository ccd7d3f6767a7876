"""The standings as a spreadsheet: a row for each bot, and a column for each rival."""

from cluck.lab.spreadsheet import Spreadsheet, UserText
from cluck.lab.tournament.standings import Standing, Standings


def to_spreadsheet(found: Standings) -> Spreadsheet:
    columns = ["rank", "bot", "win_share", "win_low", "win_high", "best_rank", "worst_rank", "games"]
    columns += ["forfeit", "repeat", "seed", "format"]
    columns += [f"vs {rival.bot}" for rival in found.ranked]
    return Spreadsheet([_row(standing, found) for standing in found.standings], columns)


def _row(standing: Standing, found: Standings) -> dict[str, object]:
    win_low, win_high = standing.win_interval or (None, None)
    best_rank, worst_rank = standing.rank_interval or (None, None)
    row: dict[str, object] = {
        "rank": standing.rank,
        "bot": UserText(standing.bot),
        "win_share": _rounded(standing.win_share),
        "win_low": _rounded(win_low),
        "win_high": _rounded(win_high),
        "best_rank": best_rank,
        "worst_rank": worst_rank,
        "games": standing.games,
        "forfeit": standing.forfeit,
        "repeat": standing.repeat,
        "seed": found.seed,
        "format": found.format,
    }
    for rival, versus in standing.versus.items():
        row[f"vs {rival}"] = _rounded(versus.share)
    return row


def _rounded(share: float | None) -> float | None:
    return None if share is None else round(share, 4)
