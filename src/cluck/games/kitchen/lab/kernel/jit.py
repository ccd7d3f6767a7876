"""How the kernel's functions are compiled. With `NUMBA_DISABLE_JIT=1` they run as plain Python."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., object])

OPTIONS: dict[str, Any] = {
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "_nrt": False,
}
"""None of them divides by zero, is called from C or Python, or allocates."""


def compiled(function: Function) -> Function:
    return cast(Function, njit(forceinline=False, **OPTIONS)(function))


def inlined(function: Function) -> Function:
    """For what is small, or runs in every turn."""
    return register_jitable(forceinline=True, **OPTIONS)(function)


def pasted(function: Function) -> Function:
    """As `inlined`, but not also compiled by itself with all that it calls. It alone can return a record."""
    return cast(Function, njit(inline="always")(function))
