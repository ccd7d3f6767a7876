"""A report's section on real games: people's figures beside the bots', and what the players said."""

from collections.abc import Iterable, Sequence

from markupsafe import Markup

from cluck.lab.playtests.game import RealGame, rules_key
from cluck.lab.playtests.rehearsal import Rehearsals
from cluck.lab.playtests.summary import ENOUGH_TURNS, Spread, Summary, choice_label, name_of, sum_up
from cluck.lab.report.figure import ENOUGH, TOO_FEW, Key, share_of
from cluck.lab.report.findings import Findings
from cluck.lab.report.tags import join, listed, named, tag
from cluck.lab.report.texts import Texts, Unit

MOST_LISTED = 30
"""Of games, and of notes. `cluck games` has them all."""
NOTHING = "–"


def by_these_rules(side: Findings, games: Iterable[RealGame]) -> list[RealGame]:
    rules, sizes = rules_key(side.game, side.settings), side.game.rules.players
    return [game for game in games if game.rules == rules and len(game.seats) in sizes]


def add_real_games(
    sides: Sequence[Findings], games: list[RealGame], bots: Rehearsals, language: str, heading: str
) -> None:
    """The games are by the first side's rules. Both take their pace, or they would differ by that alone."""
    if games:
        people, rehearsed = sum_up(games), [game for played in bots.values() for game in played]
        if people.pace:
            by_bots = sum_up(rehearsed).seconds_a_turn if rehearsed else None
            for side in sides:
                side.keep_pace(people.pace, people.timed_turns, by_bots)
        sides[0].more = [_Section(sides[0], games, bots, language).html(heading)]


class _Section:
    def __init__(self, side: Findings, games: list[RealGame], bots: Rehearsals, language: str) -> None:
        self.side, self.games, self.say = side, games, Texts(language)
        self.people, self.name = sum_up(games), side.game.name
        self.bots = {table: played for table, played in bots.items() if played}

    def html(self, heading: str) -> Markup:
        say, people = self.say, self.people
        counts = join(
            say("report.real.games", count=people.games),
            people.with_bots and say("report.real.with_bots", count=people.with_bots),
            people.handful and say("report.real.handful"),
            between=" ",
        )
        tables = [*map(self._of_one_size, people.wins), self._of_all_sizes()]
        enough = say(f"report.real.timed.{self.name}", count=ENOUGH_TURNS)
        pace = say("report.real.pace.used") if people.pace else say("report.real.pace.after", turns=enough)
        bots = join(*(say(f"bot.{bot}") for bot in self.side.styles), between=", ")
        caption = join(say("report.real.caption", bots=bots), pace, between=" ")
        return tag(
            "section",
            tag(heading, say("report.real.title"), class_="question"),
            tag("p", counts, class_="answer"),
            tag("div", *tables, self._answers(), class_="parts"),
            self._notes(),
            self._listing(),
            tag("p", caption, class_="caption"),
            class_="sheet lead real",
        )

    def _of_one_size(self, players: int) -> Markup:
        say, people = self.say, sum_up([game for game in self.games if len(game.seats) == players])
        styles = [sum_up(played) for table, played in self.bots.items() if table.players == players]
        turns = [style.turns.mean for style in styles if style.turns]
        minutes = [
            mean * self._seconds(style, self.people.pace) / 60
            for mean, style in zip(turns, styles, strict=True)
        ]
        rows = [
            (
                say("report.real.minutes"),
                self._spread(people.minutes, "minutes"),
                self._range(minutes, "minutes"),
            ),
            (
                say(f"report.real.turns.{self.name}"),
                self._spread(people.turns, "turns"),
                self._range(turns, "turns"),
            ),
        ]
        samples = people.games, sum(style.games for style in styles)
        for seat, won in enumerate(people.wins[players]):
            rehearsed = share_of(sum(it.wins[players][seat] for it in styles), sum(it.games for it in styles))
            # The report's own figure rests on more games, and the two must not disagree.
            share = self.side.shown(Key("seat", players, str(seat + 1))) or rehearsed
            own_sample = share.samples != samples[1] and tag("small", say.sample(share))
            told = join(tag("b", say.value(share, "percent")), own_sample)
            theirs = NOTHING if share.thin else told
            rows.append((say("report.real.wins", seat=seat + 1), self._part(won, people.games), theirs))
        return self._table(say("report.players", players=players), rows, *samples)

    def _of_all_sizes(self) -> Markup:
        say, people, description = self.say, self.people, self.side.described(self.say)
        by_style = (
            [game for table, played in self.bots.items() if table.bot == bot for game in played]
            for bot in self.side.styles
        )
        styles = [sum_up(played) for played in by_style if played]
        seconds = NOTHING
        if people.seconds_a_turn is not None:
            sample = say(f"report.real.timed.{self.name}", count=people.timed_turns)
            seconds = join(tag("b", say.number(people.seconds_a_turn, "turns", 1)), tag("small", sample))
        modelled = self._range([self._seconds(style) for style in styles], "turns")
        rows: list[tuple[str, str, str]] = [(say(f"report.real.seconds.{self.name}"), seconds, modelled)]
        for name, choice in people.choices.items():
            theirs = (style.choices[name] for style in styles if name in style.choices)
            shares = self._range([it.taken / it.offered for it in theirs if it.offered >= TOO_FEW], "percent")
            label = choice_label(name, say.language, description)
            rows.append((label, self._part(choice.taken, choice.offered), shares))
        return self._table(say("report.real.play"), rows, people.games, sum(it.games for it in styles))

    def _seconds(self, style: Summary, real: float | None = None) -> float:
        """For one of the bots' turns: by people's pace, or else the table's clock, or else the model."""
        return real or style.seconds_a_turn or self.side.assumed_seconds

    def _table(self, title: str, rows: Sequence[tuple[str, str, str]], people: int, bots: int) -> Markup:
        say = self.say
        heads = (
            join(
                say(key),
                games and tag("small", say("report.sample.games", count=games, number=say.count(games))),
            )
            for key, games in (("report.real.people", people), ("report.real.bots", bots))
        )
        body = (
            tag("tr", tag("th", label, scope="row"), *(tag("td", cell) for cell in cells))
            for label, *cells in rows
        )
        head = tag("tr", *(tag("th", each, scope="col") for each in (title, *heads)))
        return tag("table", tag("thead", head), tag("tbody", *body))

    def _spread(self, spread: Spread | None, unit: Unit) -> str:
        if spread is None:
            return NOTHING
        span = spread.least != spread.most and tag("small", self._span((spread.least, spread.most), unit))
        return join(tag("b", self._number(spread.mean, unit)), span)

    def _range(self, values: Sequence[float], unit: Unit) -> str:
        return tag("b", self._span(values, unit)) if values else NOTHING

    def _span(self, values: Sequence[float], unit: Unit) -> str:
        low, high = (self._number(end(values), unit) for end in (min, max))
        if low != high and unit == "percent":
            low = self.say.number(100 * min(values), "turns")
        return "–".join(dict.fromkeys((low, high)))

    def _number(self, value: float, unit: Unit) -> str:
        return self.say.number(value, unit, int(unit != "percent" and value < 9.95 and value % 1 > 0))

    def _part(self, hits: int, trials: int) -> str:
        """A few are told as they are, since a percentage would make them look like more."""
        counted = self.say("report.real.of", part=hits, whole=trials)
        if trials < ENOUGH:
            return tag("b", counted)
        return join(tag("b", self.say.number(hits / trials, "percent")), tag("small", counted))

    def _answers(self) -> Markup:
        say, parts = self.say, list[Markup]()
        for question, replies in self.people.answers.items():
            if any(replies.values()):
                counts = (
                    tag(
                        "li",
                        tag("b", str(n)),
                        " ",
                        say(f"playtest.{question}.{reply}"),
                        class_="most" * (n == max(replies.values())),
                    )
                    for reply, n in replies.items()
                )
                parts += tag("p", say(f"playtest.question.{question}"), class_="label"), tag("ul", *counts)
        return tag("div", *parts, class_="replies") if parts else Markup()

    def _notes(self) -> Markup:
        return listed([tag("q", note, dir="auto") for note in self.people.notes[::-1][:MOST_LISTED]])

    def _listing(self) -> Markup:
        say, items = self.say, []
        for game in self.games[::-1][:MOST_LISTED]:
            names = join(
                *(tag("bdi", name_of(game.seats[n], say.language)) for n in game.winners), between=", "
            )
            about = (
                say("table.past.won", names=names, count=len(game.winners)),
                say("report.players", players=len(game.seats)),
                game.minutes is not None
                and say("report.real.took", minutes=self._number(game.minutes, "minutes")),
                game.bots and tag("em", say("report.real.marked")),
            )
            items.append(
                named(
                    f"{game.began.astimezone():%Y-%m-%d}" if game.began else "", join(*about, between=" · ")
                )
            )
        return tag("details", tag("summary", say("report.real.each")), listed(items), data_name="real")
