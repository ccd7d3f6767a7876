"""The plain sentence over each chart. It claims only what stands out from the noise."""

from collections.abc import Sequence

from markupsafe import Markup

from cluck.lab.kitchen.report.batches import WATCHED_BOT
from cluck.lab.kitchen.report.counting import DRAG_TURNS
from cluck.lab.kitchen.report.figures import Findings, Key
from cluck.lab.kitchen.report.questions import Entry, Question, choice_words, one_egg_short
from cluck.lab.kitchen.report.subjects import SHOW, milestones, offered
from cluck.lab.report.tags import join
from cluck.lab.report.texts import Texts
from cluck.lab.statistics import Estimate, difference, stands_out

SLIGHT_EDGE = 0.1
"""Up to this much more, or less, than a fair share."""

Shown = Sequence[tuple[Entry, Estimate]]


def answer(say: Texts, question: Question, board: Findings) -> Markup | None:
    """None where the figures that it needs are missing."""
    shown = [(e, estimate) for e in question.entries(say, board.settings) if (estimate := board.get(e.key))]

    def quoting(key: str, values: dict[str, object] | None = None, /, **keys: Key) -> Markup | None:
        if not all(wanted in board.figures for wanted in keys.values()):
            return None
        figures = {name: say.estimate(board.figures[k].estimate, question.unit) for name, k in keys.items()}
        return say(key, **figures, **(values or {}))

    book = board.settings.rulebook
    match question.measure:
        case "choice" if not offered(book):
            return say("report.choice.none")
        case "showing" if not (show := offered(book).get(SHOW)) or book.rooms[show.room or ""].land.pick:
            return say("report.showing.none")
        case "leader" if not milestones(book):
            return say("report.leader.none")
        case _ if not shown:
            return None
        case "turns":
            two, four = (Key("turns", players, WATCHED_BOT) for players in (2, 4))
            return quoting("report.turns.answer", two=two, four=four)
        case "drags":
            return quoting("report.drags.answer", {"turns": DRAG_TURNS}, share=Key("drags", 4, WATCHED_BOT))
        case "seat":
            return _seats(say, shown)
        case "luck":
            duel = board.get(key := Key("luck", 2, "expert"))
            skill = duel and duel.low > 0.5
            return quoting("report.luck.skill" if skill else "report.luck.chance", share=key)
        case "choice":
            return _choices(say, shown, board)
        case "showing":
            return _showing(say, shown, board)
        case "eggs":
            return _sources(say, shown)
        case "space":
            return _spaces(say, shown)
    return quoting("report.leader.answer", share=one_egg_short(board.settings))


def _seats(say: Texts, shown: Shown) -> Markup:
    edges = [(seat, won) for seat, won in shown if stands_out(won, 1 / seat.key.players, len(shown))]
    if not edges:
        return say("report.seat.even")
    seat, won = max(edges, key=lambda edge: abs(edge[1].value * edge[0].key.players - 1))
    players = seat.key.players
    share, fair = say.estimate(won, "percent"), say.number(1 / players, "percent", 1 if 100 % players else 0)
    key = "report.seat.edge" if abs(won.value * players - 1) > SLIGHT_EDGE else "report.seat.slight"
    return say(key, players=players, seat=seat.key.subject, share=share, fair=fair)


def _choices(say: Texts, shown: Shown, board: Findings) -> Markup:
    lists = {
        "report.choice.pays": [entry for entry, worth in shown if worth.low > 0],
        "report.choice.costs": [entry for entry, worth in shown if worth.high < 0],
        "report.choice.even": [entry for entry, worth in shown if not worth.clear_of(0)],
    }
    named = {
        key: [choice_words(say, board.settings, e.key.subject, in_list=True) for e in lists[key]]
        for key in lists
    }
    sentences = (say(key, choices=join(*names, between=", ")) for key, names in named.items() if names)
    return join(*sentences, between=" ")


def _showing(say: Texts, shown: Shown, board: Findings) -> Markup:
    skipping = [entry.label for entry, worth in shown if worth.high < 0]
    showing = any(worth.low > 0 for _, worth in shown)
    if skipping:
        verdict = say("report.showing.skip", situations=join(*skipping, between="; "))
    else:
        verdict = say("report.showing.show" if showing else "report.showing.even")
    skips = say.estimate(board.figures[Key("skips", 2, "all")].estimate, "percent")
    return join(verdict, say("report.showing.habit", share=skips), between=" ")


def _sources(say: Texts, shown: Shown) -> Markup | None:
    shares = [
        join(e.label, say.estimate(part, "percent"), between=" ") for e, part in shown if e.key.players == 4
    ]
    return say("report.eggs.answer", sources=join(*shares, between=", ")) if shares else None


def _spaces(say: Texts, shown: Shown) -> Markup:
    (rare, least), *_, (common, most) = sorted(shown, key=lambda pair: pair[1].value)
    if not stands_out(difference(most, least), 0, among=len(shown) * (len(shown) - 1) // 2):
        return say("report.space.even")
    shares = {"most": say.estimate(most, "percent"), "least": say.estimate(least, "percent")}
    return say("report.space.answer", common=common.key.subject, rare=rare.key.subject, **shares)
