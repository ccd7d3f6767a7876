"""The standings as one HTML file."""

from pathlib import Path

from markupsafe import Markup

from cluck.lab.report.html_file import document, drawing
from cluck.lab.report.tags import join, tag
from cluck.lab.tournament.standings import Standing, Standings, Versus
from cluck.lab.tournament.text import COULD_BE, SKIPPED, conditions, interval, places, slips, title


def to_html(found: Standings) -> str:
    styles = Markup(Path(__file__).with_name("page.css").read_text(encoding="utf-8"))
    heading = tag("div", tag("h1", "Tournament"), tag("p", title(found)))
    header = tag("header", tag("div", drawing(f"props/game_{found.game}"), aria_hidden="true"), heading)
    sections = [tag("p", " ".join(conditions(found)))]
    if found.ranked:
        sections += [_ranking(found), _who_beats_whom(found.ranked)]
    if found.forfeits:
        sections.append(_forfeits(found.forfeits))
    if found.skipped:
        sections.append(_skipped(found))
    main = tag("main", *sections, class_="tournament")
    return document("en", f"Tournament: {title(found)}", tag("style", styles), header, main)


def _section(heading: str, note: str, *body: Markup) -> Markup:
    return tag("section", tag("h2", heading), tag("p", note, class_="note"), *body)


def _table(head: Markup, rows: list[Markup], kind: str) -> Markup:
    return tag("table", tag("thead", tag("tr", head)), tag("tbody", *rows), class_=kind)


def _ranking(found: Standings) -> Markup:
    # An even share is half a bar, unless one would then run off the end.
    highest = max(standing.win_interval[1] for standing in found.ranked if standing.win_interval)
    full_bar = max(2 / found.players, highest)
    head = join(*(tag("th", name, scope="col") for name in ("Rank", "Bot", "Wins", "Could be")))
    rows = [_ranking_row(standing, full_bar) for standing in found.ranked]
    note = f"Each bot's share of wins in its {found.ranked[0].games:,} games, with a 95% interval. {COULD_BE}"
    return _section("Ranking", note, _table(head, rows, "ranking"))


def _ranking_row(standing: Standing, full_bar: float) -> Markup:
    share = tag("b", f"{standing.win_share:.1%}")
    return tag(
        "tr",
        tag("td", standing.rank),
        tag("th", tag("bdi", standing.bot), scope="row"),
        tag("td", share, " ", tag("small", interval(standing)), _bar(standing, full_bar)),
        tag("td", places(standing)),
    )


def _bar(standing: Standing, full_bar: float) -> Markup:
    share = standing.win_share or 0
    low, high = standing.win_interval or (0, 0)
    amount = tag("span", style=f"width:{share / full_bar:.1%}")
    whisker = tag("i", style=f"left:{low / full_bar:.1%};width:{(high - low) / full_bar:.1%}")
    return tag("div", amount, whisker, class_="share", aria_hidden="true")


def _who_beats_whom(ranked: list[Standing]) -> Markup:
    columns = [tag("th", "Bot", scope="col")]
    rows = []
    for number, standing in enumerate(ranked, 1):
        name = standing.bot
        columns.append(tag("th", number, scope="col", title=name, abbr=name))
        label = tag("div", tag("small", number), " ", tag("bdi", name))
        cells = [_cell(name, rival.bot, standing.versus.get(rival.bot)) for rival in ranked]
        rows.append(tag("tr", tag("th", label, scope="row", title=name), *cells))
    table = _table(join(*columns), rows, "pairs")
    note = (
        "The row's percentage of the wins that went to either of the two, in the games where they met. "
        "Bold on blue is a win by more than luck, and italic on orange such a loss. "
        "The columns are the same bots, by number."
    )
    scroller = tag("div", table, class_="scroller", tabindex=0, role="region", aria_label="Who beats whom")
    return _section("Who beats whom", note, scroller)


def _cell(name: str, other: str, versus: Versus | None) -> Markup:
    if versus is None or versus.share is None:
        return tag("td", class_="blank")
    if not versus.clear:
        verdict = "close"
    elif versus.share > 0.5:
        verdict = "won"
    else:
        verdict = "lost"
    about = f"{name} against {other}, in {versus.games:,} games"
    return tag("td", f"{versus.share * 100:.0f}", class_=verdict, title=about)


def _forfeits(forfeits: list[Standing]) -> Markup:
    items = (
        tag("li", tag("b", tag("bdi", each.bot)), f" {each.forfeit}.", tag("code", each.repeat))
        for each in forfeits
    )
    note = (
        "None of their games count. Each command shows the fault again, from the folder where this was run."
    )
    return _section("Forfeits", note, tag("ul", *items))


def _skipped(found: Standings) -> Markup:
    names = join(*(tag("bdi", name) for name in found.skipped), between=", ")
    return _section("Skipped", SKIPPED, tag("p", names), *(tag("p", slip) for slip in slips(found)))
