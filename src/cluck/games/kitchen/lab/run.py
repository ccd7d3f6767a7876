"""The Kitchen among bots: on the real rules, with no table and no clock, or in the compiled kernel."""

from collections.abc import Callable, Generator, Sequence

from cluck.bots.errors import bot_error, checked_action
from cluck.bots.random_streams import streams
from cluck.bots.setup import BotMaker, bot_name, bot_players, make_bot
from cluck.engine.bot import Bot
from cluck.engine.match import Match
from cluck.engine.record import Input
from cluck.engine.rules import Event, Outcome, seen_by
from cluck.games.kitchen.bots.reference import Bold, RandomBot, Wary
from cluck.games.kitchen.lab.minutes import ASSUMED_TURN_TIME
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME, RULES
from cluck.games.kitchen.state import State
from cluck.lab.pool import in_threads
from cluck.lab.run import Played, Run, RunTotals, batches, has_kernel

TURN_LIMIT = 1000
REFERENCE_BOTS: dict[str, type[Bot]] = {"random": RandomBot, "bold": Bold, "wary": Wary}
KERNEL_BATCH_TURNS = 20_000_000
"""Even if every game runs to its limit, a batch ends soon enough for Ctrl-C."""
WORTH_THE_KERNEL = 500
"""Fewer games than this are over before Numba has loaded."""


class KitchenRun(Run[Settings]):
    game = GAME
    default_turn_limit = TURN_LIMIT
    batch_size = 50
    usual_bots = ("wary", "random")
    source_of_luck = "dice"
    kernel_bots = tuple(REFERENCE_BOTS)

    def play_game(self, number: int, bots: list[BotMaker], names: list[str]) -> Played:
        match = play_kitchen(self.settings, bots, self.seed, number, turn_limit=self.turn_limit, names=names)
        return Played(match, outcome_within(match, self.turn_limit), match.state.turns)

    def minutes(self, turns: float, table_ms: float) -> float:
        return ASSUMED_TURN_TIME.minutes(turns)

    def play_compiled(self, games: int, jobs: int) -> Generator[RunTotals, None, None] | None:
        only_reference_bots = set(self.entrants) <= set(REFERENCE_BOTS.values())
        if not only_reference_bots or games < WORTH_THE_KERNEL or not has_kernel():
            return None
        from cluck.games.kitchen.lab.kernel import play_games

        play_games(self, range(0))  # Compiles the kernel, or loads it, before the clock starts.
        largest_batch = KERNEL_BATCH_TURNS // max(self.turn_limit, TURN_LIMIT)
        size = max(1, min(largest_batch, games // (4 * jobs)))
        return in_threads(lambda numbers: play_games(self, numbers)[0], batches(games, size), jobs)


def outcome_within(match: Match[State], turn_limit: int = TURN_LIMIT) -> Outcome | None:
    """A room may win the game unasked, as the turn after the last begins. That is too late."""
    return match.outcome if match.state.turns <= turn_limit else None


def play_kitchen(
    settings: Settings,
    bots: Sequence[BotMaker],
    seed: int,
    number: int = 0,
    *,
    turn_limit: int = TURN_LIMIT,
    names: Sequence[str] = (),
    watch: Callable[[State, tuple[Event, ...]], None] | None = None,
) -> Match[State]:
    """Play game `number` of a seed. One that outlasts the turn limit is left as the next turn begins.

    `watch` is given the state after each input, and that input's events, secrets included.
    """
    match = Match(RULES, settings, bot_players(names or list(map(bot_name, bots))))
    dice, *bot_dice = streams(seed, number, len(bots))
    players: list[Bot] = []
    for seat, bot in enumerate(bots):
        try:
            players.append(make_bot(bot, bot_dice[seat], settings, len(bots)))
        except (Exception, SystemExit) as error:
            raise bot_error(error, match, seat, seed, number) from error
    listeners = [seat for seat, bot in enumerate(players) if type(bot).observe is not Bot.observe]

    while match.state.phase != "over":
        state = match.state
        chance = RULES.chance(state)
        if chance:
            entry = Input("chance", dice.choice(chance.options))
        elif state.turns > turn_limit:
            break
        else:
            view = RULES.view(state, state.asked)
            try:
                action = checked_action(players[state.asked].choose(view), view.legal)
            except (Exception, SystemExit) as error:
                raise bot_error(error, match, state.asked, seed, number) from error
            entry = Input(state.asked, action)
        events = match.apply(entry)
        for seat in listeners:
            try:
                for event in seen_by(events, (seat,)):
                    players[seat].observe(event)
            except (Exception, SystemExit) as error:
                raise bot_error(error, match, seat, seed, number) from error
        if watch:
            watch(match.state, events)
    return match
