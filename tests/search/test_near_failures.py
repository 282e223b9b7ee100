from ttfuzz.search.near_failures import NearFailures


def test_a_new_bug_gets_its_neighbours_tried_for_a_while_and_within_a_share_of_the_time():
    failures, own, total = NearFailures(), 0, 0
    failures.record_failure("known", b"old", 1, is_new=False)
    assert failures.parent() is None
    failures.record_failure("bug", b"large", 10, is_new=True)
    failures.record_failure("bug", b"small", 5, is_new=False)
    failures.record_failure("bug", b"larger", 6, is_new=False)
    for _ in range(100):
        parent = failures.parent()
        assert parent in (None, ("bug", b"small"))
        failures.spend(1, parent and parent[0])
        own, total = own + bool(parent), total + 1
        assert own <= 1 + total / 4
    assert own == 5
