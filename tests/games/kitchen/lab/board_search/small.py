"""A search with a small part of its games."""

from cluck.games.kitchen.lab.board_search import search


def shrink(monkeypatch, *, afresh=5000):
    others = {"bold": 100, "random": 100}
    heat = {"wary": 500, "skill": 100}
    for name, value in {
        "ANSWERS": 2,
        "ATTEMPTS": 2,
        "DESIGNS_A_GENERATION": 3,
        "GLANCE": {"wary": 150, **others},
        "HEATS": (search.Heat(heat, 2), search.Heat(heat, 1), search.Heat(heat, 1)),
        "AFRESH": {"wary": afresh, "skill": afresh // 5, **dict.fromkeys(others, afresh // 4)},
        "AFRESH_IN_HASTE": {"wary": 1000, "skill": 200, **others},
    }.items():
        monkeypatch.setattr(search, name, value)


def finish(found, play=None):
    """Gives the trials that were played."""
    trials = []
    while found.waiting:
        trials.append(found.waiting[0])
        found.add_sample((play or found.play)(trials[-1]))
    return trials
