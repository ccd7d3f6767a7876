"""A replay in words, for the terminal."""

from collections.abc import Iterator, Sequence

from cluck.core.errors import quote
from cluck.core.rules import Event, Seat, View
from cluck.games.chicken import events as chicken
from cluck.games.chicken import trainer
from cluck.games.chicken.state import Result
from cluck.games.chicken.view import ChickenView
from cluck.games.kitchen import events as kitchen
from cluck.games.kitchen.cards import is_chicken
from cluck.games.kitchen.view import KitchenView
from cluck.locales import text
from cluck.table.replay import Replay


def narrate(replay: Replay) -> Iterator[str]:
    """A paragraph for each step that has something to tell."""
    names = [quote(seat.name) or text("en", f"pawn.{seat.pawn}") for seat in replay.seats]
    alone = replay.game == trainer.RULES.name
    title = text("en", "table.home.trainer") if alone else text("en", f"game.{replay.game}")
    yield f"{title}: {', '.join(names)}"
    for step in replay.steps:
        # A card drawn after an accusation belongs to the turn that is ending.
        events = sorted(step.events, key=lambda event: isinstance(event, kitchen.TurnBegan))
        if step is replay.steps[0] and (first := getattr(replay.settings, "first", None)) is not None:
            events.append(kitchen.TurnBegan(first, 1))  # Only a lot announces the first turn.
        lines = [
            tell(e, step.view, names) for e in events for tell in (_in_the_kitchen, _at_the_pile, _alone)
        ]
        if any(lines):
            yield "\n".join(filter(None, lines))
    if replay.ending is None:
        yield "The record stops here, before the end of the game."
    elif alone:
        yield f"Out of lives. Right answers: {replay.ending.outcome.scores[0]}."
    else:
        outcome = replay.ending.outcome
        yield f"Won by {_listed(outcome.winners, names)}. {_scores(outcome.scores, names)}"


def _in_the_kitchen(event: Event, view: View, names: Sequence[str]) -> str:
    match event:
        case kitchen.TurnBegan(number=number) if isinstance(view, KitchenView):
            return f"Turn {number}. {_scores([player.eggs for player in view.players], names)}"
        case kitchen.Dealt(seat=seat, card=card):
            return f"  {names[seat]} draws {card}: {'a chicken' if is_chicken(card) else 'no chicken'}."
        case kitchen.Reshuffled():
            return "  The discards are shuffled into a new deck."
        case kitchen.Redrew(seat=seat):
            return f"  {names[seat]} discards their card."
        case kitchen.Moved(seat=seat, die=die, end=end, room=room, egg=egg):
            where = f"{text('en', f'room.{room}')} ({end})"
            return (
                f"  {names[seat]} rolls {die}: {where}{', with an egg from the Front Hall' if egg else ''}."
            )
        case kitchen.Swapped(seat=seat, other=other):
            return f"  {names[seat]} swaps places with {names[other]}."
        case kitchen.Showed(seat=seat, card=card):
            return f"  {names[seat]} shows {card} and takes an egg."
        case kitchen.Accused(by=by, seat=seat, card=card, chicken=right):
            return f"  {names[by]} accuses {names[seat]}, who shows {card}: {'right' if right else 'wrong'}."
    return ""


def _at_the_pile(event: Event, view: View, names: Sequence[str]) -> str:
    match event:
        case chicken.RoundBegan(round=number, farmer=farmer):
            return f"Round {number}. {names[farmer]} is Head Farmer."
        case chicken.Turned(card=card, number=number) if isinstance(view, ChickenView) and view.help:
            return f"  {number:>2}. {text('en', f'card.{card}'):<14} eggs in play: {view.help.count}"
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


def _alone(event: Event, view: View, names: Sequence[str]) -> str:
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
