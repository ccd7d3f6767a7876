"""The `expert` bot: it studies a board before the game, and reads the other players during it."""
