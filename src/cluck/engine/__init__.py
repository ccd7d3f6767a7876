"""What any game is. Nothing here names a game, and playing one needs no clock, socket or random generator.

A game is a state machine. Its *rules* are pure functions over an immutable state, and three kinds of *input*
move that state on:

    a seat's action   one of the words that `Rules.legal` offers the seat, such as `pass` or `say:4`
    chance            one of the options that `Rules.chance` lists, such as a card or a die's face
    a table's call    one of `Rules.calls`, such as `timeout`

While a state waits for chance it takes nothing else. Each input gives a `Step`: the next state, and the
*events* that tell what happened on the way. No player ever gets the state. Each gets a *view*, which is
built from just what their seat may know, and the events that are not another seat's `Secret`.

The rules trust their input. A `Match` is the referee in front of them: it checks each input, applies it and
writes it down. An input that it refuses changes nothing. Since chance and timeouts are inputs too, the
settings and the list of inputs are the whole game. That is a `Record`, and storing, recovering, replaying and
exporting a game all mean keeping one or playing it again.

The rules know no time. A game's `Pacing` puts them on the clock: it says when it next wants to be woken, and
turns players' moves and expired clocks into inputs. It is told the time, and never reads it, so that a test
or a simulation can run an evening in milliseconds. Each decision has a name, its *moment*, by which a move
that was meant for an earlier one is known to be late.

    rules.py        `Rules`, and what they speak of: actions, chance, events, views and outcomes
    match.py        the referee
    record.py       the record, and reading one that may be damaged
    pacing.py       `Pacing`, and what a table lends to it
    bot.py          what a bot is: a player with a view, like any other
    errors.py       the two ways to say no: `Refusal` to a move, and `BadInput` to a person
    spec.py         `GameSpec`, which bundles all of one game for the catalog
    variant/        a game's rules as data: files, links, and laying one over the printed game
    editor.py       what the workshop needs to edit a variant
    description.py  a game told in words, for the page and for print. outline.py sets out its sections.
    playtest.py     what players say of a game afterwards, and what is counted in it
    pawns.py        the animals that players choose from
    input/          reading what people typed or saved
"""
