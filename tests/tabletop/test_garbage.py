import gc
import sys
import weakref

from tabletop import garbage


class Cycle:
    def __init__(self):
        self.itself = self


def test_old_garbage_is_collected_only_once_memory_has_grown():
    cycle = Cycle()
    watched = weakref.ref(cycle)
    gc.collect()
    del cycle

    least = garbage.collect_all_if_grown(sys.getallocatedblocks())
    assert watched() is not None

    garbage.collect_all_if_grown(least // 2)
    assert watched() is None
