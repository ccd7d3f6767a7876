"""How the kernel's functions are compiled. With `NUMBA_DISABLE_JIT=1` they run as plain Python."""

from collections.abc import Callable
from typing import TypeVar

from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., object])

OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
"""Nothing divides by zero, is called from C, or allocates."""


def compiled(function: Function) -> Function:
    return register_jitable(forceinline=False, **OPTIONS)(function)


def inlined(function: Function) -> Function:
    """For what is small, or runs in every turn. Each copy adds to the time that a compile takes."""
    return register_jitable(forceinline=True, **OPTIONS)(function)


def pasted(function: Function) -> Function:
    """Inlined before it is compiled. Any other function is compiled by itself too, with all that it calls.

    So this is for one that has a single caller, and calls much.
    """
    return register_jitable(inline="always", **OPTIONS)(function)
