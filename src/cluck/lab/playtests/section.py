"""A report's section on real games: people's figures beside the bots', and what the players said."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from cluck.lab.playtests.bot_games import BotGames
from cluck.lab.playtests.real_game import RealGame
from cluck.lab.playtests.summary import Spread, Summary, choice_label, name_of, sum_up
from cluck.lab.report.figure import MIN_TO_CONCLUDE, MIN_TO_SHOW, Key, share_of
from cluck.lab.report.findings import Findings
from cluck.lab.report.formatting import Texts
from cluck.lab.report.tags import NOTHING, join, listed, named, tag
from cluck.lab.report.timing import ENOUGH_TURNS

MOST_LISTED = 30
"""Of games, and of notes. `cluck games` has them all."""
UNKNOWN = "–"


class _Row(NamedTuple):
    label: str
    people: str
    bots: str


def real_games_section(
    side: Findings[Any], real: Sequence[RealGame], bot_games: BotGames, language: str, heading: str
) -> Markup:
    """It is empty where there are no real games. `heading` is the tag of its title."""
    if not real:
        return NOTHING
    return _Section(side, real, bot_games, language).html(heading)


class _Section:
    def __init__(
        self, side: Findings[Any], real: Sequence[RealGame], bot_games: BotGames, language: str
    ) -> None:
        self.side = side
        self.real = real
        self.people = sum_up(real)
        self.bot_games = {line_up: games for line_up, games in bot_games.items() if games}
        self.say = Texts(language)

    def html(self, heading: str) -> Markup:
        return tag(
            "section",
            tag(heading, self.say("report.real.title"), class_="question"),
            tag("p", self._opening(), class_="answer"),
            self._answers(),
            self._notes(),
            self._beside_the_bots(),
            self._each_game(),
            class_="sheet lead real",
        )

    def _opening(self) -> Markup:
        sentences = [self.say("report.real.games", count=self.people.games)]
        if self.people.minutes:
            sentences.append(self.say("report.real.length", minutes=self._number(self.people.minutes.mean)))
        if self.people.with_bots:
            sentences.append(self.say("report.real.with_bots", count=self.people.with_bots))
        if self.people.handful:
            sentences.append(self.say("report.real.handful"))
        return join(*sentences, between=" ")

    def _caption(self) -> Markup:
        say = self.say
        bots = join(*(say(f"bot.{bot}") for bot in self.side.playing.styles), between=", ")
        if self.side.timing:
            timing = say("report.real.pace.used")
        else:
            timing = say("report.real.pace.after", turns=self._timed_turns(ENOUGH_TURNS))
        return join(say("report.real.caption", bots=bots), timing, between=" ")

    def _timed_turns(self, count: int) -> Markup:
        return self.say(f"report.real.timed.{self.side.game_name}", count=count)

    # People beside bots

    def _beside_the_bots(self) -> Markup:
        tables = [self._table_for_size(players) for players in self.people.wins]
        return tag(
            "details",
            tag("summary", self.say("report.real.numbers")),
            tag("div", *tables, self._table_of_play(), class_="parts"),
            tag("p", self._caption(), class_="caption"),
            data_name="real numbers",
        )

    def _table_for_size(self, players: int) -> Markup:
        """How long games of so many players took, and which seats won them."""
        say = self.say
        people = sum_up([game for game in self.real if len(game.seats) == players])
        styles = [sum_up(games) for line_up, games in self.bot_games.items() if line_up.players == players]
        stretch = self.side.timing.stretch if self.side.timing else 1
        bot_turns = []
        bot_minutes = []
        for style in styles:
            if style.turns:
                seconds = stretch * self._bot_seconds(style)
                bot_turns.append(style.turns.mean)
                bot_minutes.append(style.turns.mean * seconds / 60)

        turns_label = say(f"report.real.turns.{self.side.game_name}")
        rows = [
            _Row(say("report.real.minutes"), self._mean_and_range(people.minutes), self._range(bot_minutes)),
            _Row(turns_label, self._mean_and_range(people.turns), self._range(bot_turns)),
        ]
        for seat, wins in enumerate(people.wins[players]):
            label = say("report.real.wins", place=say.place(seat + 1))
            rows.append(_Row(label, self._part(wins, people.games), self._bot_wins(styles, players, seat)))
        return self._table(say("report.players", players=players), rows, people, styles)

    def _bot_wins(self, styles: Sequence[Summary], players: int, seat: int) -> str:
        games = sum(style.games for style in styles)
        wins = sum(style.wins[players][seat] for style in styles)
        # The report's own figure rests on more games, and the two must not disagree.
        share = self.side.shown(Key("seat", players, str(seat + 1))) or share_of(wins, games)
        if share.thin:
            return UNKNOWN
        sample = NOTHING if share.samples == games else tag("small", self.say.sample(share))
        return join(tag("b", self.say.value(share, "percent")), sample)

    def _table_of_play(self) -> Markup:
        """How long a turn took, and how often each choice was taken, at any size of table."""
        say = self.say
        styles = self._styles_at_any_size()
        people_seconds = UNKNOWN
        if self.people.seconds_a_turn is not None:
            sample = tag("small", self._timed_turns(self.people.timed_turns))
            people_seconds = join(tag("b", say.decimal(self.people.seconds_a_turn, 1)), sample)
        bot_seconds = self._range([self._bot_seconds(style) for style in styles])
        rows = [_Row(say(f"report.real.seconds.{self.side.game_name}"), people_seconds, bot_seconds)]

        description = self.side.game.describe(self.side.settings, say.language)
        for name, choice in self.people.choices.items():
            label = choice_label(name, say.language, description)
            rows.append(_Row(label, self._part(choice.taken, choice.offered), self._bots_took(styles, name)))
        return self._table(say("report.real.play"), rows, self.people, styles)

    def _styles_at_any_size(self) -> list[Summary]:
        games_by_bot: dict[str, list[RealGame]] = {}
        for line_up, games in self.bot_games.items():
            games_by_bot.setdefault(line_up.bot, []).extend(games)
        return [sum_up(games) for games in games_by_bot.values()]

    def _bots_took(self, styles: Sequence[Summary], name: str) -> str:
        """From the style that took a choice least to the one that took it most."""
        choices = [style.choices[name] for style in styles if name in style.choices]
        shares = [choice.taken / choice.offered for choice in choices if choice.offered >= MIN_TO_SHOW]
        if not shares:
            return UNKNOWN
        highest = self.say.percent(max(shares))
        if self.say.percent(min(shares)) == highest:
            return tag("b", highest)
        return tag("b", f"{self.say.decimal(100 * min(shares))}–{highest}")

    def _bot_seconds(self, style: Summary) -> float:
        """For one of the bots' turns: by the table's clock, or else as the game assumes."""
        return style.seconds_a_turn or self.side.analysis.assumed_seconds

    def _table(self, title: str, rows: Sequence[_Row], people: Summary, styles: Sequence[Summary]) -> Markup:
        head = tag(
            "tr",
            tag("th", title, scope="col"),
            self._column_head("report.real.people", people.games),
            self._column_head("report.real.bots", sum(style.games for style in styles)),
        )
        body = [
            tag("tr", tag("th", row.label, scope="row"), tag("td", row.people), tag("td", row.bots))
            for row in rows
        ]
        return tag("table", tag("thead", head), tag("tbody", *body))

    def _column_head(self, key: str, games: int) -> Markup:
        sample = self.say("report.sample.games", count=games, number=self.say.count(games))
        return tag("th", self.say(key), tag("small", sample) if games else NOTHING, scope="col")

    # Numbers in a cell

    def _mean_and_range(self, spread: Spread | None) -> str:
        if spread is None:
            return UNKNOWN
        mean = tag("b", self._number(spread.mean))
        if spread.least == spread.most:
            return mean
        return join(mean, tag("small", self._from_to(spread.least, spread.most)))

    def _range(self, values: Sequence[float]) -> str:
        return tag("b", self._from_to(min(values), max(values))) if values else UNKNOWN

    def _from_to(self, least: float, most: float) -> str:
        low = self._number(least)
        high = self._number(most)
        return low if low == high else f"{low}–{high}"

    def _number(self, value: float) -> str:
        """A decimal place is kept only below ten."""
        needs_a_place = value < 9.95 and value % 1 > 0
        return self.say.decimal(value, 1 if needs_a_place else 0)

    def _part(self, hits: int, trials: int) -> str:
        """A few are told as they are, since a percentage would make them look like more."""
        counted = self.say("report.real.of", count=hits, whole=trials)
        if trials < MIN_TO_CONCLUDE:
            return tag("b", counted)
        return join(tag("b", self.say.percent(hits / trials)), tag("small", counted))

    # What the players said, and the games one by one

    def _answers(self) -> Markup:
        parts = []
        for question, replies in self.people.answers.items():
            most = max(replies.values())
            if not most:
                continue
            items = []
            for reply, count in replies.items():
                if not count:
                    continue
                words = self.say(f"playtest.{question}.{reply}")
                said = self.say("report.real.said", count=count, reply=words)
                items.append(tag("li", said, class_="most" if count == most else ""))
            parts.append(tag("p", self.say(f"playtest.question.{question}"), class_="label"))
            parts.append(tag("ul", *items))
        return tag("div", *parts, class_="replies") if parts else NOTHING

    def _notes(self) -> Markup:
        newest_first = self.people.notes[::-1]
        return listed([tag("q", note, dir="auto") for note in newest_first[:MOST_LISTED]])

    def _each_game(self) -> Markup:
        newest_first = self.real[::-1]
        lines = [self._game_line(game) for game in newest_first[:MOST_LISTED]]
        return tag("details", tag("summary", self.say("report.real.each")), listed(lines), data_name="real")

    def _game_line(self, game: RealGame) -> Markup:
        say = self.say
        winners = [tag("bdi", name_of(game.seats[seat], say.language)) for seat in game.winners]
        parts = [
            say("table.past.won", names=join(*winners, between=", "), count=len(winners)),
            say("report.players", players=len(game.seats)),
        ]
        if game.minutes is not None:
            parts.append(say("report.real.took", minutes=self._number(game.minutes)))
        if game.bots:
            parts.append(tag("em", say("report.real.marked")))
        day = f"{game.began.astimezone():%Y-%m-%d}" if game.began else ""
        return named(day, join(*parts, between=" · "))
