"""Games from many hands: each is counted once, and they are grouped by the version that was played."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from cluck.engine.playtest import Answer
from cluck.lab.playtests.real_game import MOST_TESTERS, RealGame, Tested


class OwnQuestion(Struct):
    question: str
    replies: list[str]


class VersionSummary(Struct):
    """What a `Summary` does not have. The version is empty for games that were no playtest."""

    version: str
    rules_changed: bool
    questions: list[OwnQuestion]
    testers: list[str]


def is_same_game(one: RealGame, other: RealGame) -> bool:
    """A copy that a program has saved again may have lost its times."""
    is_same_time = None in (one.began, other.began) or one.began == other.began
    return is_same_time and (one.id, one.rules) == (other.id, other.rules)


def merged(kept: RealGame, other: RealGame) -> RealGame:
    """Two players may each send their game, one of them before the other has answered."""
    answers: dict[int, Answer] = {}
    for answer in sorted([*kept.answers, *other.answers], key=_parts_answered):
        answers[answer.seat] = answer
    tested = kept.tested or other.tested
    if kept.tested and other.tested:
        testers = tuple(dict.fromkeys(kept.tested.testers + other.tested.testers))
        tested = replace(kept.tested, testers=testers[:MOST_TESTERS])
    return replace(kept, answers=[answers[seat] for seat in sorted(answers)], tested=tested)


def _parts_answered(answer: Answer) -> int:
    return sum(map(bool, (answer.fun, answer.length, answer.luck, answer.note, *answer.replies)))


def counted_once(games: Iterable[RealGame]) -> list[RealGame]:
    """The earliest first, after those with no date."""
    by_id: dict[str, list[RealGame]] = {}
    for game in games:
        alike = by_id.setdefault(game.id, [])
        for index, old in enumerate(alike):
            if is_same_game(old, game):
                alike[index] = merged(old, game) if old.began else merged(game, old)
                break
        else:
            alike.append(game)
    once = [game for alike in by_id.values() for game in alike]
    return sorted(once, key=lambda game: game.began.timestamp() if game.began else 0)


def version_key(game: RealGame) -> tuple[str, ...]:
    """Equal for games that are summed up together. Other rules are never mixed in, whatever their name."""
    return (game.rules, game.title, game.tested.version) if game.tested else (game.rules,)


def sum_up_version(games: Sequence[RealGame]) -> VersionSummary:
    """Of games with one `version_key`. It may have been shared twice, with different questions."""
    replies: dict[str, list[str]] = {}
    testers: list[str] = []
    for game in games:
        if game.tested is None:
            continue
        testers += game.tested.testers
        for question in game.tested.questions:
            replies.setdefault(question, [])
        for question, reply in own_replies(game):
            replies[question].append(reply)
    tested = games[0].tested or Tested("")
    questions = [OwnQuestion(question, given) for question, given in replies.items()]
    return VersionSummary(tested.version, tested.rules_changed, questions, list(dict.fromkeys(testers)))


def own_replies(game: RealGame) -> list[tuple[str, str]]:
    """Each reply to one of the designers' own questions, after that question."""
    questions = game.tested.questions if game.tested else ()
    pairs = [pair for answer in game.answers for pair in zip(questions, answer.replies, strict=False)]
    return [(question, reply) for question, reply in pairs if reply]
