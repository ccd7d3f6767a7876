from cluck.hosting.fair_queue import Asker, FairQueue


class Job:
    """Named by its address, a letter, and perhaps by its device, a digit."""

    def __init__(self, name):
        self.name = name
        self.asker = Asker(name[0], name[1:])


def served(names, size=6):
    """Those that were refused, and then the order of the others, for jobs that all come at once."""
    queue, order = FairQueue(size), []
    for job in map(Job, names.split()):
        if refused := queue.add(job, job.asker):
            order.append(f"{refused.name}:busy")
    while job := queue.take():
        order.append(job.name)
        queue.remove(job, job.asker)
    return " ".join(order)


def test_addresses_take_turns_and_none_has_more_than_half_of_the_places():
    assert served("a a a a b b c") == "a:busy a b c a b a"


def test_a_newcomer_to_a_full_queue_gets_a_place_from_whoever_has_most():
    assert served("a a a b b b c") == "b:busy a b c a b a"
    assert served("a b c d e f g") == "g:busy a b c d e f"


def test_the_devices_of_an_address_take_turns_and_a_greedy_one_loses_its_place_first():
    assert served("a1 a1 a1 a2 a3", size=8) == "a1:busy a1 a2 a3 a1"


def test_an_address_gains_nothing_by_having_many_devices():
    assert served("a1 a2 a3 a4 b b") == "a4:busy a1 b a2 b a3"


def test_one_who_asks_again_and_again_has_every_other_turn():
    queue, order = FairQueue(20), ""
    for job in map(Job, "aaab"):
        queue.add(job, job.asker)
    for _ in range(6):
        job = queue.take()
        order += job.name
        queue.remove(job, job.asker)
        if job.name == "b":
            queue.add(Job("b"), job.asker)
    assert order == "ababab"
