"""Whether a game's rules let anybody win. Where that depends on the cards or the scores, it may."""

from collections.abc import Collection, Sequence
from math import inf

from cluck.games.chicken.parts.moments import ENDINGS_OF, Ending, endings_after
from cluck.games.chicken.parts.players import Who, may_be_there
from cluck.games.chicken.parts.rule import Case, Chain

ROLES: tuple[Who, ...] = ("slapper", "challengers", "others")
"""Each player has one of these as a round ends. Here `others` neither slap nor challenge."""


def can_be_won(chains: Sequence[Chain], endings: Collection[Ending]) -> bool:
    """If every round ends in one of these ways."""
    scores_change = any(case.points for case in cases_at(chains, endings))
    scores_rise = any(_may_gain(chains, ending) for ending in endings)
    can_be_had = {
        None: True,
        "whole_egg": scores_rise,
        "most_points": scores_change,
        "fewest_points": scores_change,
    }
    return any(case.wins and can_be_had[case.standing] for case in cases_at(chains, endings))


def has_winning_rule(chains: Sequence[Chain], endings: Collection[Ending]) -> bool:
    return any(case.wins for case in cases_at(chains, endings))


def cases_at(chains: Sequence[Chain], endings: Collection[Ending]) -> list[Case]:
    """Those that can be for somebody, in a round that ends in one of these ways."""
    cases = []
    for chain in chains:
        shared = [ending for ending in endings_after(chain.when) if ending in endings]
        cases += [case for case in chain.cases if any(may_be_there(case.who, ending) for ending in shared)]
    return cases


def _may_gain(chains: Sequence[Chain], ending: Ending) -> bool:
    acting = [chain for chain in chains if ending in endings_after(chain.when)]
    roles = [role for role in ROLES if may_be_there(role, ending)]
    return any(sum(_most_points(chain, role) for chain in acting) > 0 for role in roles)


def _most_points(chain: Chain, role: Who) -> float:
    """That one player gets from it in a round."""
    points = [_most_points_of_case(case, role) for case in chain.cases]
    comes_once = chain.when in ENDINGS_OF
    if not comes_once:
        return inf if max(points, default=0) > 0 else 0
    is_sure_to_act = chain.holder is None and any(not case.condition.tests for case in chain.cases)
    return max(points if is_sure_to_act else [*points, 0])


def _most_points_of_case(case: Case, role: Who) -> int:
    is_included = case.who in (None, "everyone", role) or (case.who == "others" and role != "slapper")
    if not is_included and case.who in ROLES:
        return 0
    is_sure = is_included and not case.standing
    return case.points if is_sure else max(0, case.points)
