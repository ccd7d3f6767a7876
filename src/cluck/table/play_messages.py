"""The `play` messages: what each device is told of the game, which is only what its seats may know."""

from collections.abc import Collection

from msgspec.structs import replace

from cluck.engine.rules import seen_by
from cluck.protocol import DeviceId, Play
from cluck.table.live_game import LiveGame
from cluck.table.output import Outgoing


def play_messages(game: LiveGame, newcomers: Collection[DeviceId]) -> list[Outgoing]:
    """One for each device that has anything to learn. `newcomers` have had none yet on their connection."""
    events = game.match.events[game.events_sent :]
    public_change = game.public_change
    if not (events or public_change or newcomers):
        return []
    game.events_sent += len(events)
    game.log.add(events)
    game.public_change = False

    moment = game.moment
    if moment != game.moment_sent:
        game.moment_sent = moment
        game.moment_began = game.now

    # These are the same for every device.
    pace = game.pacing.pace()
    can_redeal = game.pacing.can_redeal
    unattended = game.clocks_stopped and not game.saved.paused and game.saved.phase == "playing"
    coach = game.lesson.coach(game.match.state) if game.lesson else None
    won = game.match.outcome is not None
    # In a game's first message nothing has been missed.
    recap_start = 0
    recap = []
    if newcomers and not game.output.began:
        recap_start = game.log.last_page_start
        recap = game.log.page(recap_start)

    messages: list[Outgoing] = []
    for device in game.connected:
        seats = [number for number, seat in enumerate(game.seats) if seat.device == device]
        is_new = device in newcomers
        own_recap = recap if is_new else None
        # A recap has the latest events in it already.
        own_events = [] if own_recap else seen_by(events, seats)
        if own_events or public_change or is_new:
            views = [game.view(seat) for seat in seats] if seats else [game.view(None)]
            play = Play(moment, views, own_events, pace, own_recap, coach, can_redeal, unattended, won)
            if is_new:
                play = replace(play, recap_start=recap_start)
            messages.append((device, play))
    return messages
