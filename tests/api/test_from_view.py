"""`Game.from_view` fits all that a seat knows, and draws the rest evenly."""

import dataclasses
from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

import cluck
from cluck import Game, protocol
from cluck.catalog import GAMES
from cluck.engine.rules import seen_by
from cluck.games.chicken.view import last_beat
from cluck.games.kitchen.sampling.holdings import Holdings
from cluck.table.virtual import VirtualTable
from tests.bots.client.test_join import lose_messages, play_at_a_table
from tests.games.variants import example, generated, house_with

SMALL_DECK = {"red_cards": 4, "black_cards": 4}
EVERY_ROOM_A = ["front_hall", *["a"] * 7]


def state(game):
    return game._match.state


def moves(game, rng, most):
    """Play at random, and stop to be looked at before each move."""
    for _ in range(most):
        yield
        if game.outcome:
            return
        offers = [(seat, action) for seat in game.waiting for action in game.legal(seat)]
        patient = [each for each in offers if each[1] != "slap" or rng.random() < 0.15]
        game.play(*rng.choice(patient)) if patient else game.timeout()


def cases(name, count):
    for seed in range(count):
        variant = generated(name, seed) if seed else {}
        if seed % 2:
            variant |= SMALL_DECK if name == "kitchen" else {"house_rules": ["calm"], "bonus": ["duck"]}
        yield Game(name, 2 + seed % 5, seed=seed, variant=variant), Random(seed)


def assert_even(counts, expected):
    """Pearson's test, at about one in a million."""
    total = counts.total()
    assert set(counts) <= set(expected)
    chi = sum((counts[key] - total * share) ** 2 / (total * share) for key, share in expected.items())
    assert chi < len(expected) + 5 * (2 * len(expected)) ** 0.5 + 12, (counts, expected)


def test_the_kitchen_is_the_same_but_for_cards_and_nothing_false_is_inferred():
    for game, rng in cases("kitchen", 60):
        for _ in moves(game, rng, 50):
            seat = rng.choice([None, *range(game.players)])
            view, events, true = game.view(seat), game.events(seat), state(game)
            guess = Game.from_view(view, events, rng.getrandbits(32))
            assert (guess.view(seat), guess.events(seat), guess.waiting) == (view, events, game.waiting)
            drawn = state(guess)
            cards = [*drawn.deck, *drawn.discards, *(player.card for player in drawn.players)]
            assert sorted(cards) == sorted(view.rulebook.deck)
            if not guess.outcome:
                same_hand = guess.copy()
                same_hand._match.state = replace(drawn, players=true.players)
                assert same_hand.view(true.asked) == game.view(true.asked)
            holdings = Holdings(view, true.settings, events)
            for holding, player in zip(holdings.hands, true.players, strict=True):
                assert holding.card in (None, player.card) if holding else player.card is None
            discarded = {holding.card for holding in holdings.all if holding.last == 0}
            assert not discarded.intersection(true.deck)


def test_with_every_event_chicken_chicken_lacks_only_the_others_sealed_choices():
    for game, rng in cases("chicken", 20):
        for _ in moves(game, rng, 100):
            seat, true = rng.choice([None, *range(game.players)]), state(game)
            drawn = state(Game.from_view(game.view(seat), game.events(seat)))
            assert sorted(drawn.quacks) == sorted(true.quacks)
            own = tuple(each for each in true.sealed if each[0] == seat)
            assert replace(drawn, quacks=true.quacks) == replace(true, sealed=own)


@pytest.mark.parametrize("name", ["kitchen", "chicken"])
def test_any_events_may_be_missing(name):
    for game, rng in cases(name, 24):
        for _ in moves(game, rng, 60):
            seat = rng.randrange(game.players)
            view, events = game.view(seat), game.events(seat)
            lost, back = sorted(rng.choices(range(len(events) + 1), k=2))
            heard = rng.choice([[], events[:lost], events[:lost] + seen_by(events[back:], ())])
            guess = Game.from_view(view, heard, rng.getrandbits(32))
            assert guess.view(seat) == view
            list(moves(guess, rng, 3))


def fitting_games(game, seat):
    """The hands and the deck of every deal that gives a seat the same events, with their probabilities.

    This knows nothing of the sampler: it plays the same moves again with every card that could be drawn.
    """
    settings, wanted = state(game).settings, game.events(seat)
    worlds = [(Game("kitchen", game.players, stop_at_chance=True, variant=settings.variant), 1.0)]
    for entry in game._match.inputs:
        merged = {}
        for world, weight in worlds:
            card = entry.by == "chance" and isinstance(entry.what, str)
            for what in world.chances if card else [entry.what]:
                after = world.copy(0)
                try:
                    after.draw(what) if entry.by == "chance" else after.play(entry.by, what)
                except cluck.Refusal:
                    continue
                seen = after.events(seat)
                if seen == wanted[: len(seen)]:
                    now = state(after)
                    key = replace(
                        now, settings=None, deck=frozenset(now.deck), discards=frozenset(now.discards)
                    )
                    more = weight * (world.chances[what] if card else 1)
                    merged[key] = after, merged.get(key, (None, 0))[1] + more
        worlds = list(merged.values())
    return [(world, weight) for world, weight in worlds if world.view(seat) == game.view(seat)]


@pytest.mark.parametrize(
    ("players", "seed", "rule"),
    [
        (2, 1, {"may": True, "effects": [{"do": "redraw"}]}),
        # Here a sampler that never rejects, or that forgets unseen discards, is far out.
        (3, 43, {"if": "chicken", "may": True, "effects": [{"do": "redraw"}]}),
        (3, 31, {"if": "not_chicken", "effects": [{"do": "redraw"}]}),
        # The deck runs out in the middle of a deal.
        (2, 2, {"may": True, "effects": [{"do": "show"}, {"do": "redraw", "who": "everyone"}]}),
        (2, 5, {"may": True, "effects": [{"do": "redraw", "who": "everyone"}]}),
        (3, 3, {"may": True, "pick": "anyone", "effects": [{"do": "trade"}, {"do": "redraw"}]}),
        (3, 4, {"may": True, "pick": "anyone", "effects": [{"do": "peek"}, {"do": "redraw", "who": "them"}]}),
    ],
)
def test_cards_come_as_often_as_in_the_games_that_fit_even_over_reshuffles(players, seed, rule):
    variant = SMALL_DECK | {"board": [*EVERY_ROOM_A, "b"], "eggs_to_win": 10, "dice": [3]}
    variant["rooms"] = {"a": {"land": rule}, "b": {"land": {"effects": [{"do": "redraw"}]}}}
    game = Game("kitchen", players, seed=seed, variant=variant)
    for _ in moves(game, Random(seed), 200):
        if sum(event.type == "reshuffled" for event in game.events()) == 2:
            break
    else:
        pytest.fail("the deck was not shuffled twice")
    worlds, expected = fitting_games(game, 0), Counter()
    for world, weight in worlds:
        expected[state(world).players] += weight / sum(weight for _, weight in worlds)
    view, events = game.view(0), game.events(0)
    assert_even(Counter(state(Game.from_view(view, events, n)).players for n in range(1500)), expected)


def test_a_card_that_was_seen_to_be_discarded_is_in_no_hand_and_not_in_the_deck():
    game = Game(
        "kitchen", stop_at_chance=True, variant=SMALL_DECK | {"board": ["front_hall", *["kitchen"] * 7]}
    )
    for step in ["AH", "2H", (0, "roll"), 1, (1, "roll"), 1, (1, "accuse:0"), "3H", (0, "redraw"), "4H"]:
        game.play(*step) if isinstance(step, tuple) else game.draw(step)
    guesses = [state(Game.from_view(game.view(0), game.events(0), seed)) for seed in range(500)]
    assert {guess.discards for guess in guesses} == {("AH", "3H")}
    possible = dict.fromkeys(["2H", "AC", "2C", "3C", "4C"], 1 / 5)
    assert_even(Counter(guess.players[1].card for guess in guesses), possible)


@pytest.mark.parametrize(
    ("rule", "card", "colours"),
    [
        ({"effects": [{"do": "eggs"}]}, "AH", {True}),
        ({"effects": [{"do": "eggs"}]}, "AC", {False}),
        ({"effects": [{"do": "roll"}]}, "AH", {True}),
        ({"effects": [{"do": "roll"}]}, "AC", {False}),
        ({"effects": [{"do": "steal"}], "pick": "anyone"}, "AH", {True}),
        ({"effects": [{"do": "steal"}], "pick": "anyone"}, "AC", {False}),
        ({"effects": [{"do": "steal"}], "pick": "kitchen"}, "AC", {True, False}),
        ({"effects": [{"do": "eggs", "n": -1}]}, "AC", {False}),
        ({"effects": [{"do": "eggs"}], "may": True}, "AC", {True, False}),
    ],
)
def test_a_rule_for_chickens_tells_the_colour_only_where_it_is_certain(rule, card, colours):
    rooms = {"a": {"land": rule | {"if": "chicken"}}, "b": {}}
    game = Game(
        "kitchen", stop_at_chance=True, variant={"board": ["front_hall", "a", *"bbbbbb"], "rooms": rooms}
    )
    game.draw(card)
    game.draw("2C")
    game.play(0, "roll")
    game.draw(1)
    game.stop_at_chance = False
    if game.legal(0) == ("pass",):
        game.play(0, "pass")
    guesses = (Game.from_view(game.view(1), game.events(1), seed) for seed in range(30))
    assert {guess.view(0).players[0].chicken for guess in guesses} == colours


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_game_may_end_while_a_card_is_owed(seat):
    effects = [{"do": "eggs", "n": 5}, {"do": "peek"}, {"do": "redraw"}]
    variant = SMALL_DECK | house_with(land={"pick": "anyone", "effects": effects})
    game = Game("kitchen", stop_at_chance=True, variant=variant)
    for step in ["AH", "2H", (0, "roll"), 1, (0, "eggs:1")]:
        game.play(*step) if isinstance(step, tuple) else game.draw(step)
    assert game.outcome
    drawn = state(Game.from_view(game.view(seat), game.events(seat)))
    assert (drawn.players[0].card, len(drawn.deck), len(drawn.discards)) == (None, 6, 1)


def pile_of(cards, **settings):
    game = Game("chicken", stop_at_chance=True, **settings)
    game.play(0, "start")
    for card in cards.split():
        game.play(0, "turn")
        game.draw(card)
    return game


def test_a_missed_card_is_any_that_is_left_and_would_not_have_ended_the_round():
    game = pile_of("egg hen fox", bonus=["rooster"])
    heard = [event for event in game.events(1) if event.to_dict().get("number") != 2]
    piles = Counter(state(Game.from_view(game.view(1), heard, seed)).pile for seed in range(1000))
    left = Counter(game.view().rulebook.deck) - Counter(["egg", "fox", "rooster"])
    assert_even(piles, {("egg", card, "fox"): copies / left.total() for card, copies in left.items()})


def test_missed_cards_fit_the_quacks_that_are_due_and_the_yard_that_is_shown():
    game = pile_of("duck egg egg duck", bonus=["duck"])
    view = replace(game.view(1), help=last_beat(state(game)))
    piles = {state(Game.from_view(view, [], seed)).pile for seed in range(12)}
    assert {tuple(sorted(pile)) for pile in piles} == {("duck", "duck", "egg", "egg")}
    assert len(piles) == 3


def test_the_cards_of_an_earlier_round_are_not_taken_for_this_ones():
    game = pile_of("fox fox fox")
    view = replace(game.view(1), round=3)
    assert len({state(Game.from_view(view, game.events(1), seed)).pile for seed in range(20)}) > 1


class Imagining(cluck.Bot):
    """Fails unless what it is given makes a game with the same view."""

    def __init__(self, rng):
        super().__init__(rng)
        self.events = []

    def observe(self, event):
        self.events.append(event)

    def choose(self, view):
        seen = Game.from_view(view, self.events, self.rng.getrandbits(32)).view(view.seat)
        # A table adds its tempo, and holds some actions back.
        tempo = {"tempo_ms": view.tempo_ms} if isinstance(view, cluck.ChickenView) else {}
        assert replace(seen, legal=view.legal, **tempo) == view
        assert seen.rulebook.title
        return self.rng.choice(view.legal)


TABLES = [
    ("kitchen", "pantry-raid", {}),
    ("chicken", "badger-night", {}),
    ("chicken", "badger-night", {"house_rules": ["calm"]}),
]


@pytest.mark.parametrize(("name", "variant", "settings"), TABLES)
def test_it_works_in_the_lab(name, variant, settings):
    bots = [Imagining] * 3
    assert cluck.simulate(name, bots, games=2, seed=1, variant=example(variant), **settings).unfinished == 0


@pytest.mark.parametrize(("name", "variant", "settings"), TABLES)
def test_it_works_for_a_joined_bot_that_misses_messages(name, variant, settings):
    rng = Random(1)

    def lose_events(line):
        for at, (when, message) in enumerate(line.heard):
            if hasattr(message, "events") and rng.random() < 0.3:
                line.heard[at] = when, replace(message, events=[])

    host, _ = play_at_a_table(name, Imagining, lose_events, variant=example(variant), **settings)
    assert host.info.phase == "over"


@pytest.mark.parametrize(("name", "variant", "settings"), TABLES)
def test_it_works_for_a_joined_bot_whose_connection_keeps_breaking(name, variant, settings):
    host, _ = play_at_a_table(name, Imagining, lose_messages, variant=example(variant), **settings)
    assert host.info.phase == "over"


@pytest.mark.parametrize(("name", "variant", "settings"), TABLES)
def test_it_works_for_a_stand_in_who_is_called_in_mid_game(name, variant, settings):
    games = {name: dataclasses.replace(GAMES[name], stand_in=Imagining, stand_ins_finish=True)}
    table = VirtualTable(name, settings | {"variant": example(variant)}, rng=Random(1), games=games)
    host = table.connect()
    table.command(host, protocol.AddBot)
    table.command(host, protocol.Sit, name="Away")
    table.command(host, protocol.Start)
    table.advance(9000)
    assert table.table.game.match.events
    table.command(host, protocol.StandIn, seat=1, on=True)
    table.advance(3_600_000)
    assert table.table.saved.phase == "over"
    assert any(entry.by == 1 for entry in table.record.inputs)


def test_it_is_made_from_its_arguments_alone_and_ignores_anothers_secrets():
    game = Game("kitchen", seed=1)
    view, everything = game.view(0), game.events(0) + game.events(1)
    honest, told = (Game.from_view(view, events, 5) for events in (game.events(0), everything))
    assert (state(honest), told.events(1)) == (state(told), [])


def test_what_is_not_a_view_at_rest_with_its_events_is_refused(tmp_path):
    game = Game("kitchen", seed=1)
    for view, events, message in [
        (game.view(0).to_dict(), [], "is not a view"),
        (game.view(0), pile_of("egg").events(), "RoundBegan is not an event of kitchen"),
        (Game("kitchen", stop_at_chance=True).view(0), [], "stopped at chance"),
    ]:
        with pytest.raises(cluck.BadInput, match=message):
            Game.from_view(view, events)
    with pytest.raises(cluck.BadInput, match="made from a view cannot be saved"):
        Game.from_view(game.view(0), []).copy().save(tmp_path / "game.json")
