"""The Kitchen's example ideas, and the harder house rules of the tests, by name."""

from pathlib import Path

from cluck.variants import load_variant

ROOT = Path(__file__).parents[4]
FILES = [*ROOT.glob("examples/ideas/*.toml"), *ROOT.glob("tests/games/kitchen/parts/house_rules/*.toml")]
VARIANTS = {file.stem: load_variant(file) for file in sorted(FILES)}
IDEAS = {name: variant for name, variant in VARIANTS.items() if variant["game"] == "kitchen"}
