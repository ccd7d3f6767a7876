"""Reading a board file costs in proportion to its size, whatever it holds."""

from collections.abc import Callable
from contextlib import suppress
from time import process_time
from timeit import repeat

from cluck.games.kitchen.board.cells import MAX_BYTES
from cluck.games.kitchen.board.file import BoardError, parse_board_file
from tools.benchmarks.command_line import main

ROOMS = "Front Hall\n" + "Kitchen\n" * 7

# Each makes a file of about as many bytes as it is given.
SHAPES: dict[str, Callable[[int], str]] = {
    "titles_above_a_long_line": lambda size: "x\n" * (size // 4) + "Front Hall" + ",Bad" * (size // 8),
    "long_notes": lambda size: "Room;Notes\n" + ROOMS.replace("\n", ';"' + "Bad, x\n" * (size // 56) + '"\n'),
    "wide_header": lambda size: "Room" + ",x" * (size // 4) + "\n" + "Bad,\n" * (size // 10),
    "comments_in_a_sheet": lambda size: "Room,Notes\n" + ROOMS + "# x,y\n" * (size // 6),
    "open_quotes": lambda size: ROOMS + ',"' * (size // 2),
    "carriage_returns": lambda size: ROOMS + "\r" * size,
    "stacked_accents": lambda size: "x" + "\u0301\u0316" * (size // 4) + "\n" + ROOMS,
}


def read_ms(typed: str, runs: int) -> float:
    """The quickest of so many readings."""
    data = typed.encode()
    assert len(data) <= MAX_BYTES, "a larger file is refused unread"

    def read() -> None:
        with suppress(BoardError):
            parse_board_file(data)

    return 1000 * min(repeat(read, timer=process_time, number=1, repeat=runs))


def measure(runs: int = 5) -> dict[str, float]:
    """Read files of the costliest shapes at the size limit, and at a tenth of it."""
    size = MAX_BYTES - 200
    large = {name: read_ms(shape(size), runs) for name, shape in SHAPES.items()}
    small = {name: read_ms(shape(size // 10), runs) for name, shape in SHAPES.items()}
    ratios = {name: large[name] / small[name] for name in SHAPES}
    return {
        "ten_times_the_size": max(ratios.values()),
        "slowest_ms": max(large.values()),
        **{f"{name}_ratio": ratio for name, ratio in ratios.items()},
        **{f"{name}_ms": ms for name, ms in large.items()},
    }


if __name__ == "__main__":
    main(measure)
