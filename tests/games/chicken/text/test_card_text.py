import pytest

from cluck.games.chicken.settings import Settings
from cluck.games.chicken.text.outline import describe


@pytest.mark.parametrize("bonus", [("farmer",), ("farmer", "ostrich_egg")])
def test_the_lazy_farmers_card_tells_its_exception(bonus):
    farmer = describe(Settings(bonus=bonus, house_rules=("lazy_farmer",)), "en").things["cards"]["farmer"]
    assert farmer.text.count("Ostrich eggs are too heavy") == 1
