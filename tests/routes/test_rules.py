import pytest

from cluck.engine.variant import MOST_BYTES
from tests.games.variants import EXAMPLES, example, largest, largest_kitchen


async def post(http, server, path, **body):
    response = await http.post(server.url + path, **body)
    return response.status, await response.json()


async def test_a_guest_is_told_the_rules_and_may_read_a_file_with_no_password(serve, http):
    server = serve(password="eggs")
    data = b"\xef\xbb\xbf" + EXAMPLES["first-sums"].read_bytes().replace(b"\n", b"\r\n")
    status, settings = await post(http, server, "api/variant", data=data)
    assert (status, settings) == (200, {"variant": example("first-sums")})
    asked = {"game": "chicken", "settings": settings, "lang": "de"}
    status, said = await post(http, server, "api/rules", json=asked)
    assert (status, said["rulebook"]["target"]) == (200, 3)
    assert said["differences"][0]["text"].startswith("Drei oder mehr?")
    for data, cause in (
        (b'game = "chicken"\ntargte = 4', '"target"'),
        (b"#" * (MOST_BYTES + 9), "too large"),
    ):
        status, said = await post(http, server, "api/variant?name=ours.toml", data=data)
        assert (status, said["code"]) == (400, "bad_variant")
        assert said["message"].startswith("ours.toml: ")
        assert cause in said["message"]


@pytest.mark.parametrize("variant", [largest(), largest_kitchen()], ids=["chicken", "kitchen"])
async def test_the_largest_variant_fits(server, http, variant):
    asked = {"game": variant["game"], "settings": {"variant": variant}}
    status, said = await post(http, server, "api/rules", json=asked)
    assert (status, said["game"]) == (200, variant["game"])


async def test_a_refusal_is_in_the_language_that_was_asked_for(server, http):
    _, said = await post(http, server, "api/variant?name=a.toml&lang=de", data=b'game = "chicken"\ntarget =')
    assert said["message"] == "a.toml: Zeile 2: Nach = fehlt ein Wert. Die Zeile lautet: target ="
    asked = {"game": "chicken", "settings": {"variant": {"target": 1}}, "lang": "fr"}
    _, said = await post(http, server, "api/rules", json=asked)
    assert said["message"] == "target : 1 ne convient pas. Écris un nombre entier de 2 à 12"


async def test_a_refusal_names_the_key(server, http):
    asked = {"game": "chicken", "settings": {"variant": {"cards": {"fox": {"copies": -1}}}}}
    status, said = await post(http, server, "api/rules", json=asked)
    assert (status, said["code"], said["key"]) == (400, "bad_variant", "cards.fox.copies")
    for asked in ({"game": "chess"}, {"game": "chicken", "lang": "xx"}, {"game": "chicken", "settings": 1}):
        status, said = await post(http, server, "api/rules", json=asked)
        assert (status, said["code"]) == (400, "bad_request")
