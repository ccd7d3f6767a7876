import pytest

from cluck.games.kitchen import view
from cluck.games.kitchen.lab.baseline import Baseline
from cluck.games.kitchen.lab.run import play_kitchen
from cluck.games.kitchen.settings import Settings
from cluck.lab.report.batches import Batch
from cluck.lab.report.figure import Key
from cluck.lab.report.verdicts import USUAL_JUDGE
from tests.games.kitchen.lab.report.small import found
from tests.games.variants import generated
from tests.lab.reporting import verdicts
from tests.lab.simulating import simulate

EGG, MISS = {"do": "eggs"}, {"do": "miss_turn"}


def house(*rooms, **own):
    return Settings(variant={"board": ["front_hall", *[*rooms, "hallway"] * 4], "rooms": own})


def attic(*effects, **rule):
    return house("attic", attic={"land": {"may": True, "effects": list(effects), **rule}})


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize(
    "settings",
    [
        house("hallway"),
        house("bathroom"),
        attic(EGG),
        attic(EGG, {"do": "redraw"}, **{"if": "chicken"}),
        attic({"do": "eggs", "n": -1}),
        attic(MISS),
    ],
    ids=[
        "corridor",
        "free eggs for chickens",
        "free eggs",
        "an egg for the card",
        "a plain loss",
        "a lost turn",
    ],
)
def test_no_decision_no_skill(settings, players):
    board = found(settings, Batch("skill", "expert", players, 1000, 1), players=players)
    assert board.figures[Key("skill", players, "expert")].estimate.value == pytest.approx(1 / players)


def test_free_eggs_beat_a_random_player_and_still_are_not_called_skill():
    settings = attic(EGG)
    against_random = simulate(
        "kitchen",
        ["expert", "random"],
        games=100,
        seed=1,
        rotate=True,
        settings={"variant": settings.variant},
    )
    assert against_random.win_interval[0][0] > 0.55
    duels = found(settings, Batch("skill", "expert", 2, 2000, 1), players=2)
    assert verdicts(duels)["luck"].amount == 1


def test_the_printed_game_has_skill():
    duels = found(Settings(), Batch("skill", "expert", 2, 9000, 1), players=2)
    assert USUAL_JUDGE.above(duels.profile.skill, 0.5)


def choices(settings, phase, when=lambda state: True):
    """All that it does in such positions, over some games."""
    made = set()

    def watch(state, events):
        if state.phase == phase and state.drawing is None and when(state):
            seen = view.view(state, state.turn)
            made.update(Baseline().choose(seen).partition(":")[0] for _ in range(30 * (len(seen.legal) > 1)))

    for number in range(4):
        play_kitchen(settings, [Baseline] * 2, 1, number, watch=watch, turn_limit=100)
    return made


def eggs(state):
    return state.players[state.turn].eggs


def test_a_gain_with_a_price_goes_by_lot_unless_it_wins():
    assert choices(attic(EGG, MISS), "choose", lambda state: eggs(state) < 4) == {"eggs", "pass"}
    assert choices(attic(EGG, MISS), "choose", lambda state: eggs(state) == 4) == {"eggs"}


def test_an_accusation_is_free_with_no_egg_to_lose_or_a_chicken_in_sight():
    def shown(state):
        return state.players[1 - state.turn].shown

    assert choices(Settings(), "accuse", lambda state: shown(state) or not eggs(state)) == {"accuse"}
    assert choices(Settings(), "accuse", lambda state: not shown(state) and eggs(state)) == {"accuse", "pass"}


@pytest.mark.parametrize(("red", "choice"), [(True, "roll"), (False, "redraw")])
def test_where_nobody_can_be_accused_it_redraws_for_the_card_that_gains_eggs(red, choice):
    safe = house("kitchen", "bathroom", kitchen={"exposed": False})
    assert choices(safe, "roll", lambda state: (state.hand(state.turn)[-1] in "HD") == red) == {choice}


def test_it_pays_a_price_that_is_less_than_that_of_declining():
    fine = attic({"do": "move", "n": -1}, otherwise=[{"do": "move", "n": -3}])
    assert choices(fine, "choose", lambda state: state.players[state.turn].space > 3) == {"move"}


def test_a_fifth_egg_with_a_price_goes_by_lot_where_it_does_not_win():
    variant = dict(attic(EGG, MISS).variant) | {"win": {"when": "pass", "if": ["front_hall", "enough_eggs"]}}
    assert choices(Settings(variant=variant), "choose", lambda state: eggs(state) == 4) == {"eggs", "pass"}


@pytest.mark.parametrize("seed", range(12))
def test_it_plays_any_variant_legally(seed):
    assert play_kitchen(Settings(variant=generated("kitchen", seed)), [Baseline] * 3, 1, turn_limit=60).inputs
