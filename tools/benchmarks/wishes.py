"""What a search costs, and whether what it says of its answers is borne out by far more games."""

from time import process_time

from cluck.games.kitchen.lab.board_search.answers import Answer
from cluck.games.kitchen.lab.board_search.search import Search
from cluck.games.kitchen.lab.board_search.wish import MAIN_BOT, Wish
from cluck.games.kitchen.lab.run import KitchenRun
from cluck.lab.results import Results
from cluck.lab.simulation import simulate
from cluck.variants import load_variant
from tools.benchmarks.command_line import main

WISHES = {
    "usual": (Wish(4, (48, 72)), ""),
    "narrow": (Wish(2, (24, 28)), "pantry-raid"),
    "impossible": (Wish(4, (900, 1000)), ""),
}


def measure(seed: int = 1, check_games: int = 300_000) -> dict[str, object]:
    """CPU time on one core, without the kernel and with it."""
    seconds = {}
    answers_found = {}
    held = []
    for name, (wish, example) in WISHES.items():
        variant = load_variant(example) if example else {}
        for label, kernel in ((name, False), (f"{name}_kernel", True)):
            began = process_time()
            search = Search(wish, variant, seed, kernel=kernel)
            while search.waiting:
                search.add_sample(search.play(search.waiting[0]))
            seconds[label] = process_time() - began

            answers = [answer for answer in search.answers() if answer.met]
            answers_found[f"{label}_answers"] = len(answers)
            for answer in answers:
                bots = [MAIN_BOT] * wish.players
                settings = {"variant": answer.applied_to(variant)}
                check = simulate(KitchenRun, bots, games=check_games, seed=seed, settings=settings)
                held += _intervals_held(answer, check)

    usual = seconds.pop("usual")
    return {
        "usual_seconds": usual,
        **{f"{label}_vs_usual": spent / usual for label, spent in seconds.items()},
        **answers_found,
        "intervals": len(held),
        "intervals_that_held": sum(held),
    }


def _intervals_held(answer: Answer, check: Results) -> list[bool]:
    """Whether the game's length, and each seat's share of the wins, are within what the answer said."""
    intervals = (answer.turns_interval, *answer.seat_interval)
    values = (check.mean_turns, *check.seat_share)
    return [low <= value <= high for (low, high), value in zip(intervals, values, strict=True)]


if __name__ == "__main__":
    main(measure)
