"""The standings as one HTML file."""

from pathlib import Path

from markupsafe import Markup

from cluck.lab.report.document import document, drawing
from cluck.lab.report.tags import join, tag
from cluck.lab.tournament.standings import Standing, Standings, Versus
from cluck.lab.tournament.tables import COULD_BE, SKIPPED, conditions, interval, places, title


def to_html(found: Standings) -> str:
    styles = Markup(Path(__file__).with_name("page.css").read_text(encoding="utf-8"))
    heading = tag("div", tag("h1", "Tournament"), tag("p", title(found)))
    header = tag("header", tag("div", drawing(f"props/game_{found.game}"), aria_hidden="true"), heading)
    main = tag(
        "main",
        tag("p", " ".join(conditions(found))),
        found.ranked and join(_ranking(found), _who_beats_whom(found.ranked)),
        found.forfeits and _forfeits(found.forfeits),
        found.skipped and _skipped(found.skipped),
        class_="tournament",
    )
    return document("en", f"Tournament: {title(found)}", tag("style", styles), header, main)


def _section(heading: str, note: str, *body: Markup) -> Markup:
    return tag("section", tag("h2", heading), tag("p", note, class_="note"), *body)


def _table(head: Markup, rows: list[Markup], kind: str) -> Markup:
    return tag("table", tag("thead", tag("tr", head)), tag("tbody", *rows), class_=kind)


def _ranking(found: Standings) -> Markup:
    # An even share is half a bar, unless one would then run off the end.
    top = max(2 / found.players, *((each.win_interval or (0, 1))[1] for each in found.ranked))
    head = join(*(tag("th", name, scope="col") for name in ("Rank", "Bot", "Wins", "Could be")))
    rows = [
        tag(
            "tr",
            tag("td", each.rank),
            tag("th", tag("bdi", each.bot), scope="row"),
            tag("td", tag("b", f"{each.win_share:.1%}"), " ", tag("small", interval(each)), _bar(each, top)),
            tag("td", places(each)),
        )
        for each in found.ranked
    ]
    note = f"Each bot's share of wins in its {found.ranked[0].games:,} games, with a 95% interval. {COULD_BE}"
    return _section("Ranking", note, _table(head, rows, "ranking"))


def _bar(standing: Standing, top: float) -> Markup:
    low, high = standing.win_interval or (0, 0)
    amount = tag("span", style=f"width:{(standing.win_share or 0) / top:.1%}")
    whisker = tag("i", style=f"left:{low / top:.1%};width:{(high - low) / top:.1%}")
    return tag("div", amount, whisker, class_="share", aria_hidden="true")


def _who_beats_whom(ranked: list[Standing]) -> Markup:
    numbered = list(enumerate(ranked, 1))
    columns = (tag("th", number, scope="col", title=each.bot, abbr=each.bot) for number, each in numbered)
    rows = [
        tag(
            "tr",
            tag(
                "th", tag("div", tag("small", number), " ", tag("bdi", each.bot)), scope="row", title=each.bot
            ),
            *(_cell(each.bot, other.bot, each.versus.get(other.bot)) for other in ranked),
        )
        for number, each in numbered
    ]
    table = _table(join(tag("th", "Bot", scope="col"), *columns), rows, "pairs")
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
    verdict = "close" if not versus.clear else "won" if versus.share > 0.5 else "lost"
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


def _skipped(names: list[str]) -> Markup:
    return _section("Skipped", SKIPPED, tag("p", join(*(tag("bdi", name) for name in names), between=", ")))
