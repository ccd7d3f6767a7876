"""The expert beside the best of the reference bots, on any variant. Run this module for the docs' figures."""

import sys
from pathlib import Path
from statistics import fmean

from cluck.games.kitchen.lab.kernel import play_games
from cluck.games.kitchen.lab.run import REFERENCE_BOTS, KitchenRun
from cluck.games.kitchen.settings import Settings
from cluck.games.kitchen.spec import GAME
from cluck.lab.statistics import paired_difference, stands_out
from cluck.variants import load_variant
from tests.games.variants import example, generated
from tests.lab.simulating import totals_of

TURN_LIMIT = 200
EXAMPLES = ("pantry-raid", "slippery-stairs")
IDEAS_FOLDER = Path(__file__).parents[4] / "examples" / "ideas"
IDEAS = (
    "bathroom-bluff",
    "catch-up",
    "either-way",
    "face-cards",
    "home-to-win",
    "jokers",
    "shortcut",
    "surprises",
)


def idea(name):
    return load_variant(IDEAS_FOLDER / f"{name}.toml")


def lead(variant, rivals, turns, seed=1):
    """Its share of wins against these rivals, less that of the reference bot that does best in its place.

    The two play the same games, for about this many turns in all. The best is chosen on other games.
    """

    def run(bot):
        names = (bot, *rivals)
        bots = tuple(GAME.bots[name] for name in names)
        return KitchenRun(Settings(variant=variant), bots, names, seed, True, TURN_LIMIT)

    tallies = {bot: play_games(run(bot), range(10**6, 10**6 + 6000))[0] for bot in REFERENCE_BOTS}
    expert, best = run("expert"), run(max(tallies, key=lambda bot: tallies[bot].wins[0]))
    gaps = []
    while turns > 0:
        game = range(len(gaps), len(gaps) + 1)
        played = totals_of(expert, game)
        gaps.append(bool(played.wins[0]) - bool(play_games(best, game)[0].wins[0]))
        turns -= max(10, next(iter(played.lengths), TURN_LIMIT))
    return paired_difference(gaps.count(1), gaps.count(-1), len(gaps))


def main(turns=12_000, seed=1, *names):
    leads = {2: [], 4: []}
    for name in names or (*EXAMPLES, *map(str, range(24))):
        variant = generated("kitchen", int(name)) if name.isdigit() else example(name)
        for players, found in leads.items():
            row = {
                bot: lead(variant, [bot] * (players - 1), int(turns), int(seed) + sum(map(ord, name)))
                for bot in REFERENCE_BOTS
            }
            cells = ("{} {:+6.1%} ({:+6.1%} to {:+6.1%})".format(bot, *gap) for bot, gap in row.items())
            print(
                f"{name:>15}",
                players,
                *cells,
                "BEHIND" * any(gap.high < 0 for gap in row.values()),
                flush=True,
            )
            found += row.values()
    for players, found in leads.items():
        clear = [gap for gap in found if stands_out(gap, 0, among=len(found))]
        reach = (fmean((gap.high - gap.low) ** 2 / 4 for gap in found) / len(found)) ** 0.5
        ahead = sum(gap.value > 0 for gap in clear)
        print(
            f"{players} players: {fmean(gap.value for gap in found):+.1%} ± {reach:.1%} on average.", end=" "
        )
        print(f"Of {len(found)} tables, clearly ahead at {ahead} and behind at {len(clear) - ahead}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
