"""A bot for Chicken in the Kitchen that only accuses when it has nothing to lose."""

from cluck import Bot, KitchenView


class Careful(Bot):
    def choose(self, view: KitchenView) -> str:
        me = view.players[view.turn]
        for seat, other in enumerate(view.players):
            if f"accuse:{seat}" in view.legal and (other.chicken or me.eggs == 0):
                return f"accuse:{seat}"
            if f"swap:{seat}" in view.legal and other.space > me.space:
                return f"swap:{seat}"
        if "show" in view.legal:
            return "show"
        return "roll" if "roll" in view.legal else "pass"
