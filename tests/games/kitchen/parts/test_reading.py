import pytest
import tomli

from cluck.engine.input.plain_data import BadKey
from cluck.engine.variant import Variant
from cluck.games.kitchen.rulebook import PRINTED, rulebook


def rule(keys="", effects='{ do = "eggs" }', when="land"):
    return f'rules = [{{ when = "{when}", effects = [{effects}], {keys} }}]'


def every_room(effects):
    board = 'board = ["front_hall", "a", "a", "a", "a", "a", "a", "a"]'
    land = f"land.effects = [{effects}]"
    return f"{board}\nrooms = {{ a.{land}, front_hall.{land} }}"


REFUSED = {
    rule('if = "chiken"'): 'rules[1].if: "chiken" is not a condition. Did you mean "chicken"?',
    rule("if = { eggs = 3 }"): "rules[1].if.eggs: 3 will not do",
    rule("if = { eggs = { at_leest = 3 } }"): "rules[1].if.eggs.at_leest: there is no such key",
    rule('if = ["shown", { eggs = "mots" }]'): "rules[1].if[2].eggs: ",
    rule("if = [[1]]"): "is not a condition",
    rule("if = { card = [] }"): "rules[1].if.card: Choose from",
    rule('if = "here"'): "rules[1].if: it compares two players",
    rule('if = { them = "chicken" }'): 'rules[1].if: it needs a "them"',
    rule('if = { roll = "odd" }', when="start"): "rules[1].if: at the start of a turn",
    rule('pick = "chicken"'): "rules[1].pick: who can be picked would give their cards away",
    rule('who = "them"'): "rules[1].who: ",
    rule('name = "a\\nb"'): "rules[1].name: ",
    rule(effects='{ do = "go" }'): "rules[1].effects[1].to: give a room",
    rule(effects='{ do = "go", to = "alone" }'): "rules[1].effects[1].to: give a room",
    rule(effects='{ do = "add", token = "x" }'): "rules[1].effects[1].token: ",
    rule(effects='{ do = "show", to = "kitchen" }'): '"show" takes no to',
    rule(effects='{ do = "turn_back" }'): '"turn_back" cannot happen at "land"',
    rule(effects='{ do = "surprise" }'): "rules[1]: a rule turns over a surprise, but there are none",
    rule("may = true", '{ do = "roll" }', "roll"): "rules[1]: a player could roll again after every roll",
    every_room('{ do = "roll" }'): "rooms.front_hall.land: a player could roll again after every roll",
    every_room('{ do = "move", n = 2 }, { do = "act" }'): "land: the rooms send a pawn round in a circle",
    'surprises.a.rules = [{ effects = [{ do = "surprise" }] }]': "surprises.a.rules[1]: every surprise",
    rule('if = { not = "kitchen" }'): "Choose from card, room, eggs, space, roll, them",
    rule(effects='{ do = "eggs" }, ' * 5): "rules[1].effects: it has 5 entries. Give a list of up to 4",
    '[rules]\nwhen = "land"': "Write its heading with double brackets, as [[rules]]",
    'rules = [{ when = "land", effects = { do = "eggs" } }]': "[[rules.effects]], or write [{ … }]",
    "dice = { sides = 6 }": "dice: { … } will not do",
    'start_eggs = ["a", true, [1]]': 'start_eggs: ["a", true, […]] will not do',
    'rules = [{ effects = [{ do = "eggs" }] }]': "rules[1].when: say when",
    'win.if = "chicken"': "win.if: not winning would give a card away",
    "tokens.eggs = {}": "tokens.eggs: that id already means something else",
    "tokens.a = { start = 3, most = 2 }": "tokens.a.start: ",
    "cards = { a.copies = 10, b.copies = 1 }": "cards: there are 63",
}


@pytest.mark.parametrize(("text", "message"), REFUSED.items())
def test_a_refusal_names_the_key_and_the_cause(text, message):
    with pytest.raises(BadKey) as refused:
        rulebook(Variant.of(tomli.loads(text)))
    assert message in str(refused.value)


def test_the_short_spellings_become_rules():
    rules = PRINTED.parts.rules
    assert (rules["rooms.front_hall.pass_eggs"].when, rules["accuse"].when) == ("pass", "after_move")
    assert [room for room in PRINTED.rooms if rules["accuse"].pick.may_hold_in(room)] == ["kitchen"]
