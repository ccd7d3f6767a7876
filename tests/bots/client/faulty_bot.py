from cluck import Bot


class Faulty(Bot):
    def choose(self, view):
        return view.legal[0] if view.turns < 3 else "fly"
