"""What the lab measures of Chicken Chicken.

odds.py    when the target first comes: counted by exact/ where that can be done, and else sampled
run.py     whole games among bots
report/    the report on a variant
"""
