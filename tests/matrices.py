"""Cases that only `--all` runs: one more browser, language, size or seed of what another case covers."""

import pytest


def wide(*cases):
    """For `parametrize`. A case is one value, or a tuple with one for each argument."""
    rows = [case if isinstance(case, tuple) else (case,) for case in cases]
    return [pytest.param(*row, marks=pytest.mark.wide) for row in rows]
