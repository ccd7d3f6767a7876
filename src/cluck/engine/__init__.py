"""What any game is: rules, chance, refusals, records, bots and pacing."""
