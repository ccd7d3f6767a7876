"""One evening at one table: devices, seats, host and clocks. No I/O, and it names no game."""
