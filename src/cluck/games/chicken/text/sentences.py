"""A chain of cases in sentences: what a player must do, and what that does to the count."""

from collections import Counter
from collections.abc import Sequence

from cluck.games.chicken.parts.conditions import SOME
from cluck.games.chicken.parts.moves import CounterId, Move
from cluck.games.chicken.parts.rule import Case, Chain
from cluck.games.chicken.rulebook import Rulebook
from cluck.games.chicken.text.counters import CounterWords
from cluck.locales.wording import Wording, paragraph


class Sentences:
    def __init__(self, book: Rulebook, say: Wording, others_change_count: bool = False) -> None:
        """Where other rules change the count at the same card, nothing may promise that it stays."""
        self.book = book
        self.say = say
        self.words = CounterWords(book.counters, say)
        self.no_change = say("variant.count.same_alone" if others_change_count else "variant.count.same")

    def of_chain(self, chain: Chain) -> str:
        """Empty if it does nothing."""
        cases = list(chain.cases)
        # At the end, "otherwise nothing happens" goes without saying.
        while cases and not cases[-1].moves and not cases[-1].does_something:
            cases.pop()
        sentences = [self._of_case(chain, case, case is cases[0], case is cases[-1]) for case in cases]
        if sentences and chain.times > 1:
            sentences[0] = paragraph(sentences[0], self._repeat(chain))
        return paragraph(*sentences)

    def _repeat(self, chain: Chain) -> str:
        if self.book.runs_out_after(chain) <= chain.times:
            return self.say("variant.case.repeat")
        return self.say("variant.case.repeat_up_to", count=chain.times)

    def _of_case(self, chain: Chain, case: Case, is_first: bool, is_last: bool) -> str:
        say = self.say
        # "If there is an egg, take an egg" is shorter as "take an egg, if you can".
        is_only_a_try = is_last and chain.times == 1 and _only_takes_what_it_needs(case)
        has_if = bool(case.condition.tests) and not is_only_a_try

        comes_again = case.chorus is not None and self.book.most_times_said(case.chorus) > 1
        clauses = case.clauses(chain.when, say, comes_again)
        if case.moves:
            clauses.insert(0, self._of_moves(case) if has_if else self._of_sequence(case.moves, Counter()))
        elif clauses and chain.moves:
            clauses.append(self.no_change)
        what = say("variant.case.also").join(clauses) or say("variant.move.nothing")
        if has_if:
            key = "variant.case.if" if is_first else "variant.case.else_if"
            return say(key, condition=case.condition.words(self.words), moves=what)
        return say.sentence(what) if is_first else say("variant.case.else", moves=what)

    def _of_moves(self, case: Case) -> str:
        """They follow the case's condition, which says what is sure to be there."""
        counter = case.condition.only_counter
        if counter and case.moves == (Move(source=counter),):
            return self._with_result(self.words.phrase(counter, "leaves"), case.moves)
        if _takes_one_of_each(case):
            return self._with_result(self.say("variant.move.take_each"), case.moves)
        known = Counter({name: bounds.least for name, bounds in case.condition.tests.items()})
        is_a_name = counter is not None and counter in self.words and self.words.is_renamed(counter)
        return self._of_sequence(case.moves, known, just_named=counter if is_a_name else None)

    def _of_sequence(
        self, moves: Sequence[Move], known: Counter[CounterId], just_named: CounterId | None = None
    ) -> str:
        """Where every move is sure of its number, the count changes by one sum."""
        sure = _which_are_sure(moves, known)
        clauses = [move.clause(self.words, is_sure) for move, is_sure in zip(moves, sure, strict=True)]
        if just_named and moves[0] == Move(source=just_named):
            clauses[0] = self.words.phrase(just_named, "leaves")
        if all(sure):
            return self._with_result(self._all_at_once(moves) or self.say.listed(clauses), moves)
        changes_nothing = not any(self._gain(move) or self._rise(move) for move in moves)
        steps = list(map(self._step, moves, clauses, sure))
        told = self.say("variant.move.then").join(steps)
        return self._with_result(told, ()) if changes_nothing else told

    def _all_at_once(self, moves: Sequence[Move]) -> str:
        """Empty unless all of them take, or all add."""
        taken = [self.words.amount(move.source, move.n) for move in moves if move.source and not move.to]
        if len(taken) == len(moves):
            return self.say("variant.move.take", what=self.say.listed(taken))
        added = [move for move in moves if move.supplied and not self.words.waits(move.to)]
        if len(added) == len(moves):
            amounts = [self.words.amount(move.to, move.n) for move in added if move.to]
            return self.say("variant.move.add", what=self.say.listed(amounts))
        return ""

    def _step(self, move: Move, clause: str, is_sure: bool) -> str:
        if not self._gain(move) and not self._rise(move):
            return clause
        if is_sure or move.n == 1:
            return self._with_result(clause, [move])
        change = self.words.change_for_each(self._gain(move), self._rise(move))
        return self.say("variant.case.result", moves=clause, change=change)

    def _with_result(self, clause: str, moves: Sequence[Move]) -> str:
        """Each of these moves has its whole number."""
        gain = sum(int(move.n) * self._gain(move) for move in moves)
        rise = sum(int(move.n) * self._rise(move) for move in moves)
        change = self.say.listed(self.words.changes(gain, rise)) or self.no_change
        if rise and not gain:
            change = self.say("variant.count.but", same=self.no_change, change=change)
        return self.say("variant.case.result", moves=clause, change=change)

    def _gain(self, move: Move) -> int:
        return move.gain(self.book.worth)

    def _rise(self, move: Move) -> int:
        return move.gain(self.book.target_rise)


def _only_takes_what_it_needs(case: Case) -> bool:
    counter = case.condition.only_counter
    sources = [move.source for move in case.moves]
    return counter is not None and sources == [counter] and not case.does_something


def _takes_one_of_each(case: Case) -> bool:
    """Whether it asks for several things, and then takes away just those."""
    tests = case.condition.tests
    one_of_each = [Move(source=name) for name, bounds in tests.items() if bounds == SOME]
    return 1 < len(one_of_each) == len(tests) and Counter(case.moves) == Counter(one_of_each)


def _which_are_sure(moves: Sequence[Move], known: Counter[CounterId]) -> list[bool]:
    """Whether each will find its whole number. `known` is the least that each counter has, and is used up."""
    sure = []
    for move in moves:
        is_sure = move.n != "all" and (move.source is None or known[move.source] >= move.n)
        if move.source:
            known[move.source] = known[move.source] - int(move.n) if is_sure else 0
        if move.to and is_sure:
            known[move.to] += int(move.n)
        sure.append(is_sure)
    return sure
