import pytest

from cluck import protocol
from cluck.engine.errors import Refusal
from tests.table.family import Family, seated


def names(phone):
    return [seat.name for seat in phone.info.seats]


def test_no_two_seats_share_a_name_or_a_pawn():
    family = Family("chicken")
    ann, ben = family.join("Ann"), family.watch()
    assert ben.send(protocol.Sit, name=" ANN ") == "name_taken"
    assert ben.send(protocol.Sit, pawn=ann.info.seats[0].pawn) == "pawn_taken"


@pytest.mark.parametrize("name", ["Horse", "horse", "Pferd"])
def test_nobody_goes_by_the_name_of_another_players_pawn(name):
    family, ann = seated("chicken", people=1)
    ann.send(protocol.AddBot)
    assert ann.send(protocol.Rename, seat=0, name=name, pawn="pig") == "name_taken"
    ann.send(protocol.Stand, seat=1)
    assert ann.send(protocol.Rename, seat=0, name=name, pawn="pig") == "done"
    ann.send(protocol.AddBot)
    assert ann.info.seats[1].pawn == "owl"
    assert family.watch().send(protocol.Sit, pawn="horse") == "name_taken"


def test_a_seat_that_was_left_frees_the_last_pawn_at_once():
    family, ann, ben, *_ = seated("chicken", people=8)
    family.start()
    ben.send(protocol.Leave)
    assert ann.send(protocol.Rename, seat=0, name="", pawn="cow") == "pawn_taken"
    assert family.join().info.seats[-1].pawn == "cow"
    family.restart()
    assert (ann.connect().send(protocol.Stop), len(ann.info.seats)) == ("done", 8)


def test_a_full_table_says_so_and_still_lets_people_watch():
    family, *_ = seated("kitchen", people=6)
    late = family.watch()
    assert (late.send(protocol.Sit), family.host.send(protocol.AddBot)) == ("table_full", "table_full")
    assert len(late.info.seats) == 6


def test_a_game_starts_only_with_the_right_number():
    family, ann = seated("chicken", people=1)
    assert ann.send(protocol.Start) == "too_few_players"
    for _ in range(6):
        ann.send(protocol.AddBot)
    assert (ann.send(protocol.Start, game="kitchen"), ann.info.game) == ("too_many_players", "chicken")
    assert family.record is None


def test_only_the_host_runs_the_table_and_may_hand_the_role_on():
    _, ann, ben = seated("chicken")
    assert (ben.send(protocol.Start), ben.send(protocol.Stand, seat=0)) == ("not_host", "not_your_seat")
    ann.send(protocol.HandOver, device=ben.id)
    assert (ann.send(protocol.Start), ben.send(protocol.Start)) == ("not_host", "done")


def test_the_role_passes_at_once_when_the_host_leaves():
    _, ann, ben = seated("chicken")
    ann.send(protocol.Leave)
    assert (ben.info.host, len(ben.info.seats), ann.heard[-1][1]) == (ben.id, 1, protocol.bye("left"))


def test_a_host_whose_phone_sleeps_lends_the_role_and_has_it_back():
    family, ann, ben = seated("chicken")
    ann.drop()
    family.advance(29_999)
    assert ben.info.host == ann.id
    family.advance(1)
    assert ben.info.host == ben.id
    assert ann.connect().info.host == ann.id


def test_a_screen_takes_no_seat_and_the_first_to_sit_runs_its_table():
    family = Family("kitchen")
    tv = family.watch("screen")
    assert tv.send(protocol.Sit) == "illegal"
    assert family.join().id == tv.info.host


def test_a_phone_that_becomes_a_screen_gives_up_its_seat_and_its_secret():
    family, ann, _ = seated("kitchen")
    family.start()
    ann.kind = "screen"
    assert (ann.connect().view.seat, ann.view.players[0].card) == (None, None)


def test_a_lock_keeps_out_players_and_watchers_but_lets_its_own_people_back():
    family, ann, ben = seated("chicken")
    watcher = family.watch()
    ann.send(protocol.Lock, on=True)
    ben.drop()
    assert ben.connect().info.locked
    assert watcher.send(protocol.Sit) == "locked"
    with pytest.raises(Refusal, match="locked"):
        family.watch()


def test_a_removed_player_is_told_and_a_stand_in_finishes_their_game():
    family, ann, ben = seated("kitchen", first=1)
    family.start()
    ann.send(protocol.Stand, seat=1)
    assert ben.heard[-1][1] == protocol.bye("removed")
    family.until(lambda: ann.view.turn == 0)
    ann.send(protocol.Stop)
    assert (ann.info.phase, len(ann.info.seats), ann.info.settings["first"]) == ("lobby", 1, 0)


def test_whoever_was_picked_to_start_still_does_after_another_seat_has_gone():
    _, ann, ben, _ = seated("kitchen", people=3, first=2)
    ben.send(protocol.Stand, seat=1)
    assert ann.info.settings["first"] == 1


def test_a_latecomer_watches_cannot_act_and_plays_in_the_next_game():
    family, ann, _ = seated("kitchen")
    family.start()
    late = family.join()
    assert [player.card for player in late.view.players] == [None, None]
    assert [late.act("roll", seat=0), late.act("roll", seat=2)] == ["not_your_seat", "game_under_way"]
    ann.send(protocol.Stop)
    family.start()
    assert late.view.seat == 2


def test_the_tally_runs_across_a_rematch_and_the_other_game():
    family = Family("chicken")
    host = family.watch()
    for bot in ("hard", "easy"):
        host.send(protocol.AddBot, bot=bot)
    won = [0, 0]
    for game in (None, None, "kitchen"):
        assert host.send(protocol.Start, game=game) == "done"
        family.until(lambda: host.info.phase == "over")
        won = [wins + (seat in host.info.ending.outcome.winners) for seat, wins in enumerate(won)]
    assert [(seat.bot, seat.wins) for seat in host.info.seats] == [("wary", won[0]), ("random", won[1])]
    assert sum(won) >= 3


def test_between_games_a_bot_changes_its_level_and_keeps_its_seat_and_wins():
    family = Family("chicken")
    host = family.watch()
    for _ in range(2):
        host.send(protocol.AddBot, bot="hard")
    family.start()
    assert host.send(protocol.ChangeBot, seat=0, bot="easy") == "game_under_way"
    family.until(lambda: host.info.phase == "over")
    before = [(seat.pawn, seat.wins) for seat in host.info.seats]
    assert [host.send(protocol.ChangeBot, seat=0, bot=bot) for bot in ("easy", "bold")] == [
        "done",
        "unknown_bot",
    ]
    assert [seat.bot for seat in host.info.seats] == ["easy", "hard"]
    assert [(seat.pawn, seat.wins) for seat in host.info.seats] == before


def test_a_person_and_a_joined_program_have_no_level_to_change():
    family, ann = seated("chicken", people=1)
    family.watch("program").send(protocol.Sit)
    assert [ann.send(protocol.ChangeBot, seat=seat, bot="easy") for seat in (0, 1)] == ["illegal"] * 2
