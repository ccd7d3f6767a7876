"""What a search costs, and whether what it says of its answers is borne out by far more games."""

from time import process_time

from cluck.catalog import load_variant
from cluck.games.kitchen.lab.runner import KitchenRun
from cluck.games.kitchen.lab.search.search import Search
from cluck.games.kitchen.lab.search.wish import MAIN_BOT, Wish
from cluck.lab.simulation import simulate
from tools.benchmarks.figures import main

WISHES = {
    "usual": (Wish(4, (48, 72)), ""),
    "narrow": (Wish(2, (24, 28)), "pantry-raid"),
    "impossible": (Wish(4, (900, 1000)), ""),
}


def measure(seed: int = 1, check_games: int = 300_000) -> dict[str, object]:
    """CPU time on one core, without the kernel and with it."""
    seconds, met, held = {}, {}, []
    for name, (wish, example) in WISHES.items():
        variant = load_variant(example) if example else {}
        for label, kernel in ((name, False), (f"{name}_kernel", True)):
            began, search = process_time(), Search(wish, variant, seed, kernel=kernel)
            while search.waiting:
                search.add_sample(search.play(search.waiting[0]))
            seconds[label] = process_time() - began
            answers = [answer for answer in search.answers() if answer.met]
            met[f"{label}_answers"] = len(answers)
            for answer in answers:
                settings = {"variant": answer.applied_to(variant)}
                again = simulate(
                    KitchenRun, [MAIN_BOT] * wish.players, games=check_games, seed=seed, settings=settings
                )
                intervals = (answer.turns_interval, *answer.seat_interval)
                figures = zip(intervals, (again.mean_turns, *again.seat_share), strict=True)
                held += [low <= value <= high for (low, high), value in figures]
    return {
        "usual_seconds": seconds["usual"],
        **{
            f"{label}_vs_usual": each / seconds["usual"]
            for label, each in seconds.items()
            if label != "usual"
        },
        **met,
        "intervals": len(held),
        "intervals_that_held": sum(held),
    }


if __name__ == "__main__":
    main(measure)
