"""The designer's lab. What stands here serves any game; `chicken` and `kitchen` build on it."""
