import subprocess
import sys

import pytest

from cluck.lab.pool import in_processes, in_threads


@pytest.mark.parametrize("share", [in_processes, in_threads])
def test_everything_is_done_once_and_comes_back_in_order(share):
    assert list(share(abs, range(0, -50, -1), 2)) == list(range(50))


def test_the_lab_runs_in_one_job_where_there_are_no_processes():
    script = (
        "import sys; sys.modules.update(pebble=None, multiprocessing=None, numba=None)\n"
        "import cluck, cluck.games.kitchen.lab.report\n"
        "print(cluck.simulate('kitchen', ['wary', 'bold'], games=3).games)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "3\n"
