"""Chicken in the Kitchen, by Tyler and Rebecca Stalbaum (Sourdough Games).

Players roll their way round a house, collecting eggs. Each holds a secret card, and a red one makes them a
chicken. `spec.py` bundles the game for the catalog, and is the place to start.

The game is data. `printed.toml` has its rooms and its board, and a variant is laid over that to give a
`Rulebook` (`rulebook.py`). Its rules are made of `parts/`, and what they do is defined in `effects/`.

`rules.py` takes a `State` (`state.py`) and one input, and gives the next state with its `events.py`.
`turn/` does the work, on a `scene.py`: it keeps the turn's `progress.py`, and asks its `questions.py`.
`view.py` says what one seat knows, and `pacing.py` puts the game on a table's clock.

    board/        what a board is, how a board file is read, and the floor plan
    bots/         the reference bots and the expert
    sampling/     guesses at the hidden cards, for programs that search
    text/         the rules in words
    lab/          simulations, the compiled kernel, reports and the search for boards
    web/          the screen and the editor in the page, and the game's drawings
    locales/      its texts, in every language
    variants/     the example variants
    kit/          the kit to print
    cli/          its own commands and options, and a replay in words
    routes/       its own requests
    editor.py     what the workshop's editor is told
    env.py        the PettingZoo environment
    lesson.py     the one-minute game that teaches the rules
    highlights.py what the end screen tells of a finished game
    playtest.py   what a designer learns from a real game
"""

COMMANDS = {
    "board": "Check a Kitchen board file and list its spaces.",
    "search": "Find a Kitchen board for so many players and minutes.",
}
"""Each is a module in `cli/`."""
