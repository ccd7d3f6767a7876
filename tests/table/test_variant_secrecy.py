"""Two tables that differ only in one hidden card tell the others the same, at the same times."""

from random import Random

import pytest

from cluck import protocol
from cluck.variants import load_variant
from tests.games.variants import KITCHEN_IDEAS, example, generated, short_kitchen
from tests.table.family import Family


def discreet(seed):
    """Every rule may be declined, and half have an `if`. One that must be used would give the card away."""
    variant = short_kitchen(Random(seed)) | {"red_cards": 26, "black_cards": 26}
    variant["rooms"]["front_hall"] = {"pass_eggs": 1}
    rules = [room[when] for room in variant["rooms"].values() for when in ("start", "land") if room.get(when)]
    for number, rule in enumerate(rules, seed):
        rule.update(
            {"may": True} | ({"if": ("chicken", "not_chicken")[number % 4 // 2]} if number % 2 else {})
        )
    return variant


def table_where_seat_0_holds(card, variant, seed, bot=None):
    family = Family("kitchen", seed, variant=variant, turn_seconds=10)
    screen = family.watch()
    holder = screen.send(protocol.AddBot, bot=bot) if bot else family.join()
    other = family.join()
    family.start(card, "2S")
    return family, holder, [other, screen]


@pytest.mark.parametrize("seed", range(25))
def test_whoever_declines_by_hand_or_by_the_clock_gives_nothing_away_even_over_a_restart(seed):
    def heard(card):
        family, holder, others = table_where_seat_0_holds(card, discreet(seed), seed)
        for step in range(30):
            if step % 3 == 0 and holder.view.legal:
                family.advance(300)
                assert holder.act("pass" if "pass" in holder.view.legal else "roll") == "done"
            elif step % 10 == 5:
                before = family.state
                family.restart()
                for phone in (holder, *others):
                    phone.connect()
                assert family.state == before
            else:
                family.skip()
        return [phone.transcript for phone in others], len(family.record.inputs)

    red = heard("AH")
    assert (red == heard("AS"), red[1] > 3) == (True, True)


@pytest.mark.parametrize("bot", ["random", "bold", "wary"])
def test_a_bot_takes_as_long_over_a_rule_that_it_cannot_use(bot):
    """Until it does something else with the other card, which is a choice for all to see."""
    choices = 0
    for seed in range(20):
        tables = [table_where_seat_0_holds(card, discreet(seed), seed, bot) for card in ("AH", "AS")]
        (red, _, [red_phone, _]), (black, _, [black_phone, _]) = tables
        for _ in range(20):
            assert (red_phone.transcript, red.wake_at) == (black_phone.transcript, black.wake_at)
            choices += red.table.game.pacing.view(0).legal != black.table.game.pacing.view(0).legal
            red.skip(), black.skip()
            if red.record.inputs[1:] != black.record.inputs[1:] or red.state.players[0].shown:
                break
            if red.state.phase == "over":
                break
    assert choices > 5


def test_with_any_parts_a_table_tells_the_others_nothing_of_a_card_until_it_shows_it():
    """Everyone leaves their questions to the clock. The two cards differ in colour, rank and suit."""
    variants = [*map(load_variant, KITCHEN_IDEAS), *(generated("kitchen", seed) for seed in range(30))]
    compared = 0
    for seed, variant in enumerate(variants):
        whole_deck = {**variant, "red_cards": 26, "black_cards": 26}
        tables = [table_where_seat_0_holds(card, whole_deck, seed) for card in ("KH", "3C")]
        (red, _, red_others), (black, _, black_others) = tables
        for _ in range(25):
            if has_told_the_first_card(red, "KH") or red.record.inputs[1:] != black.record.inputs[1:]:
                break
            assert [phone.transcript for phone in red_others] == [phone.transcript for phone in black_others]
            assert red.wake_at == black.wake_at
            compared += 1
            if red.state.phase == "over":
                break
            red.skip(), black.skip()
    assert compared > 300


def has_told_the_first_card(family, card):
    """Outright: to the whole table, or to the other seat."""
    for event in family.table.game.pacing.match.events:
        changes = getattr(event, "changes", ())
        if any(getattr(change, "card", None) == card for change in changes):
            return True
        if event.type == "saw" and (event.seat, event.card) == (1, card):
            return True
    return False


def test_nobody_else_hears_of_a_hint_or_of_the_pause_that_it_was_asked_in():
    def heard(card, asking):
        family, holder, others = table_where_seat_0_holds(card, example("pantry-raid"), 1)
        family.host.send(protocol.AllowHints, on=True)
        family.rng.script.append(2)
        holder.act("roll")
        if asking:
            holder.send(protocol.AskHint, seat=0)
            assert holder.all(protocol.Hint)[-1].action in holder.view.legal
        assert holder.view.legal == (("show:1", "pass") if card == "AH" else ("pass",))
        return [phone.transcript for phone in others], family.wake_at

    assert heard("AH", True) == heard("AS", True) == heard("AS", False)
