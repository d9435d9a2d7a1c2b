import os

import pytest

from synthosp.support.shards import CAN_FORK, FEWEST_FORKED, Pool, on_own_cores


@pytest.mark.skipif(not CAN_FORK, reason="this system does not fork")
def test_a_look_at_many_items_is_forked_and_keeps_their_order():
    def look(count):
        return on_own_cores(lambda each: (each, os.getpid()), range(count), Pool(workers=2))

    items, processes = zip(*look(FEWEST_FORKED), strict=True)
    assert items == tuple(range(FEWEST_FORKED))
    assert os.getpid() not in processes
    assert look(2) == [(0, os.getpid()), (1, os.getpid())]
