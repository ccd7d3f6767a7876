"""The parts that rules are made of."""
