import json

import pytest

from cluck.games.chicken.lab.odds import odds
from cluck.games.chicken.lab.report.analysis import CARD, NEVER, STOPPED
from cluck.games.chicken.settings import Settings
from cluck.lab.report.batches import Batch
from cluck.lab.report.export import to_json, to_spreadsheet
from cluck.lab.report.figure import Key
from cluck.lab.report.findings import Findings
from cluck.lab.report.measure import measure
from tests.games.variants import generated
from tests.lab.reporting import after, reads, verdicts
from tests.lab.simulating import simulate

ODDS, ROUNDS = Batch("odds", "", 0, 60_000, 0), Batch("rounds", "", 0, 4000, 0)


def found(settings, *batches):
    return after(Findings("chicken", "ours", settings, 3), *batches)


def deck(**copies):
    return Settings(variant={"cards": {card: {"copies": n} for card, n in copies.items()}})


@pytest.mark.parametrize("settings", [deck(egg=7), deck(rooster=2)])
def test_the_odds_are_exact_where_they_can_be_counted_and_sampling_agrees(settings):
    known, counted, sampled = odds(settings.rulebook), found(settings, ODDS), found(settings, ROUNDS)
    for key, value in ((CARD, known.mean_card), (NEVER, known.never), (STOPPED, known.stopped)):
        assert counted.figures[key].estimate == pytest.approx([float(value)] * 3)
        assert not sampled.figures[key].interval(3).clear_of(value)
    assert counted.figures[CARD].exact
    assert sampled.figures[CARD].of == "rounds"


def test_better_bots_miscount_less_and_new_cards_make_them_miscount_more():
    plain, more = (
        found(Settings(), ROUNDS),
        found(
            Settings(bonus=("disguised_fox",), variant={"cards": {"disguised_fox": {"copies": 10}}}), ROUNDS
        ),
    )
    easy, medium, hard = (
        plain.figures[Key("miscount", 0, bot)].estimate for bot in ("easy", "medium", "hard")
    )
    assert easy.low > medium.high > medium.low > hard.high > hard.value > 0
    assert more.figures[Key("miscount", 0, "easy")].estimate.low > easy.high


def test_minutes_are_those_that_a_simulation_of_the_same_games_gives():
    side = found(Settings(), batch := Batch("table", "hard", 3, 500, 1))
    results = simulate("chicken", ["hard"] * 3, games=side.total("games"), seed=batch.seed(1))
    assert side.figures[Key("minutes", 3, "hard")].estimate.value == pytest.approx(
        results.mean_minutes, abs=0.01
    )


def test_advice_names_a_card_that_does_nothing_and_a_deck_that_often_runs_out():
    assert "The bots found nothing" in reads(found(Settings(), ODDS, ROUNDS))
    assert "“Fox” hardly ever does anything" in reads(found(deck(hen=0), ODDS, ROUNDS))
    assert "the deck runs out with nothing to slap" in reads(found(deck(egg=6), ODDS, ROUNDS))


def test_a_deck_that_hardly_reaches_its_target_says_so_and_plays_no_games():
    (side,) = measure([found(deck(egg=5, hen=20, fox=1))], seed=1, effort=100)
    assert "hardly ever ends" in reads(side)
    assert side.total("games") == 0
    assert verdicts(side)["length"].word == "Endless"


def test_a_first_look_tells_how_long_and_how_hard_and_more_games_tell_of_luck():
    side = found(Settings())
    first = verdicts(after(side, *side.playing.first_look()))
    assert 1 < first["length"].amount < 10
    assert first["difficulty"].word == "Medium"
    assert verdicts(found(Settings(), Batch("skill", "hard", 3, 1000, 1)))["luck"].amount < 0.35


def test_its_export_is_format_2():
    side = found(Settings(), ODDS, ROUNDS)
    written = json.loads(to_json([side], 7))
    (board,) = written.pop("boards")
    assert written == {"format": 2, "game": "chicken", "seed": 7, "turn_limit": 100, "pace_ms": 1500}
    keys = ("name", "cards", "target", "pieces", "bonus", "house_rules")
    assert list(board) == [*keys, "games", "unfinished", "figures"]
    assert {it["measure"] for it in board["figures"]} == {"card", "never", "stopped", "miscount", "acts"}
    header = "format,board,measure,players,subject,value,low,high,samples,cards,target,pieces,seed"
    assert to_spreadsheet([side], 7).as_csv().decode("utf-8-sig").splitlines()[0] == header


@pytest.mark.parametrize("seed", range(10))
def test_any_variant_has_a_report(seed):
    side = found(
        Settings(variant=generated("chicken", seed)), ODDS._replace(budget=2000), ROUNDS._replace(budget=700)
    )
    assert "How hard is it to keep count?" in reads(side, found(Settings()))
