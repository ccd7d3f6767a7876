"""Marks for the tests that need what some computers cannot install."""

import pytest

from cluck.lab.run import has_kernel
from cluck.printing.typesetter import can_print

needs_typst = pytest.mark.skipif(not can_print(), reason="needs typst")
needs_kernel = pytest.mark.skipif(not has_kernel(), reason="needs Numba")
