"""A replay in words, for the terminal."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from wcwidth import ljust

from cluck.catalog import GAMES
from cluck.engine.errors import quote
from cluck.engine.rules import Event, Seat, View
from cluck.games.chicken import events as chicken
from cluck.games.chicken.counting import Beat, Transfer
from cluck.games.chicken.state import Result
from cluck.games.chicken.trainer import rules as trainer
from cluck.games.chicken.view import ChickenView
from cluck.games.kitchen import events as kitchen
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.view import KitchenView
from cluck.locales import text
from cluck.table.replay import Replay

Things = dict[str, dict[str, str]]
"""The names of a game's cards, counters or rooms, by id, safe to print."""


def things_of(game: str, settings: Struct) -> Things:
    things = GAMES[game].describe(settings, "en").things
    return {kind: {id: quote(thing.name) for id, thing in things[kind].items()} for kind in things}


def narrate(replay: Replay) -> Iterator[str]:
    """A paragraph for each step that has something to tell."""
    names = [quote(seat.name) or text("en", f"pawn.{seat.pawn}") for seat in replay.seats]
    alone = replay.game == trainer.RULES.name
    title = text("en", "table.home.trainer") if alone else text("en", f"game.{replay.game}")
    yield f"{title}: {', '.join(names)}"
    things = {} if alone else things_of(replay.game, replay.settings)
    if variant := getattr(replay.settings, "variant", None):
        yield f"Variant: {quote(variant.get('title') or 'untitled')}"
    if times := replay.times:
        began = f"Began on {times.began.astimezone():%Y-%m-%d at %H:%M}. " if times.began else ""
        stood_in = " A bot stood in for someone." * times.stand_in
        yield f"{began}Minutes of play: {sum(times.gaps_ms) / 60_000:.1f}.{stood_in}"
    for step in replay.steps:
        # A card drawn after an accusation belongs to the turn that is ending.
        events = sorted(
            step.events, key=lambda event: isinstance(event, kitchen.TurnMissed | kitchen.TurnBegan)
        )
        if step is replay.steps[0] and (first := getattr(replay.settings, "first", None)) is not None:
            events.append(kitchen.TurnBegan(first, 1))  # Only a lot announces the first turn.
        tellers = (_in_the_kitchen, _at_the_pile, _alone)
        lines = [tell(event, step.view, names, things) for event in events for tell in tellers]
        if any(lines):
            yield "\n".join(filter(None, lines))
    if replay.ending is None:
        yield "The record stops here, before the end of the game."
    elif alone:
        yield f"Out of lives. Right answers: {replay.ending.outcome.scores[0]}."
    else:
        outcome = replay.ending.outcome
        yield f"Won by {_listed(outcome.winners, names)}. {_scores(outcome.scores, names)}"


def _in_the_kitchen(event: Event, view: View, names: Sequence[str], things: Things) -> str:
    match event:
        case kitchen.TurnBegan(number=number) if isinstance(view, KitchenView):
            return f"Turn {number}. {_scores([player.eggs for player in view.players], names)}"
        case kitchen.Dealt(seat=seat, card=card):
            return f"  {names[seat]} draws {card}: {'a chicken' if is_chicken(card) else 'no chicken'}."
        case kitchen.Reshuffled():
            return "  The discards are shuffled into a new deck."
        case kitchen.NewCard(seat=seat):
            return f"  {names[seat]}'s seat changes hands, so its card is discarded unseen."
        case kitchen.TurnMissed(seat=seat):
            return f"{names[seat]} misses a turn."
        case kitchen.Moved(seat=seat, dice=dice, end=end, room=room, changes=changes):
            told = f"{names[seat]} rolls {' and '.join(map(str, dice))}: {things['rooms'][room]} ({end})."
        case kitchen.Used(seat=seat, room=room, other=other, changes=changes, resumed=resumed):
            picked = "" if other is None else f", and picks {names[other]}"
            told = "Then:" if resumed else f"{names[seat]} uses {things['rooms'][room]}{picked}."
        case kitchen.Accused(by=by, seat=seat, chicken=right, changes=changes):
            told = f"{names[by]} accuses {names[seat]}, and is {'right' if right else 'wrong'}."
        case _:
            return ""
    assert isinstance(view, KitchenView)
    rooms = [things["rooms"][room] for room in view.board]
    return "  " + " ".join([told, *(f"{names[change.seat]} {_change(change, rooms)}." for change in changes)])


def _change(change: kitchen.Change, rooms: Sequence[str]) -> str:
    match change:
        case kitchen.Eggs(n=n):
            return f"{'gains' if n > 0 else 'loses'} {'an egg' if abs(n) == 1 else f'{abs(n)} eggs'}"
        case kitchen.Shown(card=card, chicken=shows_chicken):
            return f"shows {card}: {'a chicken' if shows_chicken else 'no chicken'}"
        case kitchen.Discarded():
            return "discards their card"
        case kitchen.Placed(space=space, steps=steps):
            how = f"goes {abs(steps)} {'on' if steps > 0 else 'back'}" if steps else "changes places"
            return f"{how}, to {rooms[space]} ({space})"
        case kitchen.WillMissTurn():
            return "will miss a turn"


def what_moved(beat: Beat, things: Things) -> str:
    """What one card of Chicken Chicken did to the yard."""
    return "; ".join(_transfer(moved, things["counters"]) for moved in beat.moved) or "nothing moves"


def _transfer(moved: Transfer, counters: dict[str, str]) -> str:
    ends = [(sign, id) for sign, id in (("-", moved.source), ("+", moved.to)) if id is not None]
    return ", ".join(f"{sign}{moved.n} {counters[id]}" for sign, id in ends)


def _at_the_pile(event: Event, view: View, names: Sequence[str], things: Things) -> str:
    match event:
        case chicken.RoundBegan(round=number, farmer=farmer):
            return f"Round {number}. {names[farmer]} is Head Farmer."
        case chicken.Turned(card=card, number=number) if isinstance(view, ChickenView) and view.help:
            name, beat = ljust(things["cards"][card], 14), view.help
            return f"  {number:>2}. {name} eggs in play: {beat.count:<3} ({what_moved(beat, things)})"
        case chicken.DuckPassed(missed=missed) if missed:
            return f"  Quack missed by {_listed(missed, names)}."
        case chicken.Voided(number=number):
            return f"  The cards after card {number} are void."
        case chicken.Slapped(seat=seat, number=number):
            return f"  {names[seat]} slaps card {number}."
        case chicken.Said(seat=seat, count=count):
            return f"  {names[seat]} says {'nothing' if count is None else count}."
        case chicken.Redealt():
            return "  The round is dealt again."
        case chicken.Scored(result=result):
            return f"  {_verdict(result, names)} {_scores(result.scores, names)}"
    return ""


def _alone(event: Event, view: View, names: Sequence[str], things: Things) -> str:
    match event, view:
        case trainer.Asked(card=card), trainer.TrainerView(number=number):
            return f"  {number:>2}. {text('en', f'card.{card}')}"
        case trainer.Counted(), trainer.TrainerView(miss=trainer.Miss(said=said, beat=beat)):
            return f"  {names[0]} says {'nothing' if said is None else said}, but the count is {beat.count}."
    return ""


def _verdict(result: Result, names: Sequence[str]) -> str:
    if result.slapper is None:
        return "Nobody slapped."
    challengers = _listed(result.challengers, names) or "nobody"
    return f"The slap was {'right' if result.right else 'wrong'}, and was challenged by {challengers}."


def _listed(seats: Sequence[Seat], names: Sequence[str]) -> str:
    return " and ".join(names[seat] for seat in seats)


def _scores(scores: Sequence[int], names: Sequence[str]) -> str:
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True)) + "."
