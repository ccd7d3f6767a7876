"""The lab of Chicken in the Kitchen: games among bots, the compiled kernel and the report on a board."""
