"""What a deck's rules can never do, because no card brings what they need."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from cluck.engine.variant.bounds import Bounds
from cluck.games.chicken.parts.conditions import COUNT
from cluck.games.chicken.parts.moments import endings_after
from cluck.games.chicken.parts.moves import CounterId
from cluck.games.chicken.parts.players import may_be_there
from cluck.games.chicken.parts.rule import Case, Chain


def never_filled(chains: Iterable[Chain], counters: Collection[CounterId]) -> frozenset[CounterId]:
    """Starts with every counter, and strikes out those that the chains can fill until there are no more."""
    chains = list(chains)
    empty = frozenset(counters)
    while True:
        reached = {move.to for chain in chains for move in possible(chain, empty).moves}
        if not reached & empty:
            return empty
        empty -= reached


def possible(chain: Chain, empty: Collection[CounterId]) -> Chain:
    """Without the cases, tests and moves that mean nothing while these counters are empty."""
    cases = {}
    for key, case in chain.keyed_cases():
        if case.condition.lacking(empty):
            continue
        tests = {name: bounds for name, bounds in case.condition.tests.items() if name not in empty}
        moves = tuple(move for move in case.moves if move.source not in empty)
        cases[key] = replace(case, needs=tests, moves=moves)
        if not tests:
            break
    return _with_cases(chain, cases)


def without_idle_parts(chain: Chain, has_chorus: bool) -> Chain:
    """Without the tests that always hold, the moves that end where they began, and the deeds for nobody."""
    cases = {}
    for key, case in chain.keyed_cases():
        tests = case.condition.tests.items()
        needs = {name: bounds for name, bounds in tests if name == COUNT or bounds != Bounds(at_least=0)}
        moves = tuple(move for move in case.moves if move.source != move.to)
        if may_be_for_somebody(chain, case, has_chorus):
            cases[key] = replace(case, needs=needs, moves=moves)
        else:
            cases[key] = Case(needs=needs, moves=moves, ritual=case.ritual)
    return _with_cases(chain, cases)


def may_be_for_somebody(chain: Chain, case: Case, has_chorus: bool) -> bool:
    """Nobody can be forgetful, unless the game `has_chorus`: a quack or a word for everyone."""
    if case.who == "forgetful":
        return has_chorus
    return any(may_be_there(case.who, ending) for ending in endings_after(chain.when))


def unhidden(chain: Chain) -> Chain:
    """Without the cases that an earlier one always comes before."""
    cases: dict[str, Case] = {}
    for key, case in chain.keyed_cases():
        if not any(earlier.condition.follows_from(case.condition) for earlier in cases.values()):
            cases[key] = case
    return _with_cases(chain, cases)


def _with_cases(chain: Chain, cases: dict[str, Case]) -> Chain:
    # Only a rule's own case repeats, and never its "otherwise".
    times = chain.times if chain.key in cases else 1
    return replace(chain, cases=tuple(cases.values()), case_keys=tuple(cases), times=times)
