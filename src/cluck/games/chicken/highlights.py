"""What is worth telling about a finished game of Chicken Chicken."""

from collections import Counter

from cluck.engine.match import Match
from cluck.engine.record import Reaction
from cluck.engine.rules import Seat
from cluck.engine.spec import Fact, leader
from cluck.games.chicken.events import DuckPassed, Scored
from cluck.games.chicken.rulebook import Rulebook
from cluck.games.chicken.so_far import SoFar
from cluck.games.chicken.state import Result, State


def facts(match: Match[State]) -> list[Fact]:
    results = [event.result for event in match.events if isinstance(event, Scored)]
    right_challenges = Counter[Seat]()
    right_slaps = Counter[Seat]()
    for result in results:
        if not result.right:
            right_challenges.update(result.challengers)
        elif result.slapper is not None:
            right_slaps[result.slapper] += 1

    missed_quacks = Counter[Seat]()
    for event in match.events:
        if isinstance(event, DuckPassed):
            missed_quacks.update(event.missed)

    book = match.state.settings.rulebook
    has_other_words = any(case.chorus for case in book.possible_cases)
    return [
        *_quickest_slap(match),
        *_best_bluff(book, results),
        *leader("sharpest_eye", right_challenges),
        *leader("surest_count", right_slaps),
        *leader("most_forgetful" if has_other_words else "quietest_duck", missed_quacks),
    ]


def _quickest_slap(match: Match[State]) -> list[Fact]:
    """Of those that won their race and were right. A slap in calm mode has no time."""
    right_slaps: list[Reaction] = []
    race: tuple[Reaction, ...] = ()
    for entry, step in match.history():
        if entry.what == "slap":
            race = entry.reactions
        if race and any(isinstance(event, Scored) and event.result.right for event in step.events):
            right_slaps.append(race[0])
    if not right_slaps:
        return []
    quickest = min(right_slaps, key=lambda slap: slap.ms)
    return [Fact("quickest_slap", quickest.seat, quickest.ms)]


def _best_bluff(book: Rulebook, results: list[Result]) -> list[Fact]:
    """The wrong slap that nobody challenged, with the count furthest from the target."""
    bluffs = []
    for result in results:
        if result.slapper is None or result.right or result.challengers:
            continue
        pile = [beat.card for beat in result.beats]
        if SoFar.of(book, pile).ritual != "say_count":
            distance = abs(result.count - book.target - result.beats[-1].target_raised)
            bluffs.append((distance, Fact("best_bluff", result.slapper, result.count)))
    if not bluffs:
        return []
    _, bluff = max(bluffs, key=lambda entry: entry[0])
    return [bluff]
