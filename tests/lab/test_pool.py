import subprocess
import sys

import pytest

from cluck.lab.pool import in_processes, in_threads


@pytest.mark.parametrize("share", [in_processes, in_threads])
def test_every_game_is_played_once_and_batches_come_back_in_order(share):
    assert [number for batch in share(list, 103, 5, 2) for number in batch] == list(range(103))


def test_the_lab_runs_in_one_job_where_there_are_no_processes():
    script = (
        "import sys; sys.modules.update(pebble=None, multiprocessing=None, numba=None)\n"
        "import cluck, cluck.lab.kitchen.report.editor\n"
        "print(cluck.simulate('kitchen', ['wary', 'bold'], games=3).games)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "3\n"
