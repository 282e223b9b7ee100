"""Bounds must hold whatever a correct compiler does, and must be tight enough to catch a wrong one."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ttfuzz.numerics import casts, elementwise, folds, sums
from ttfuzz.numerics.allowed import Allowed, select
from ttfuzz.numerics.dtypes import BOOL, DTYPES, FLOAT32, FLOAT64, INT32
from ttfuzz.numerics.rounding import NEAREST, approximate, round_to

FLOATS = [dtype for dtype in DTYPES.values() if dtype.is_float]
ARITHMETIC_FLOATS = [dtype for dtype in FLOATS if not dtype.is_fp8]
seeds = st.integers(0, 2**32)


@pytest.fixture(autouse=True)
def quiet_numpy():
    with np.errstate(all="ignore"):
        yield


def draw(seed, dtype, shape):
    random = np.random.default_rng(seed)
    return (random.standard_normal(shape) * 2.0 ** random.integers(-6, 3, shape)).astype(dtype.storage)


def interval(low, high):
    return Allowed(FLOAT32, np.array([low], float), np.array([high], float), np.array([True]))


@given(seeds, st.sampled_from(FLOATS))
def test_rounding_matches_the_storage_type(seed, dtype):
    values = draw(seed, FLOAT32, 500).astype(float) * dtype.scale
    assert (round_to(values, dtype) == dtype.decode(dtype.encode(values))).all()


@given(seeds, st.sampled_from(ARITHMETIC_FLOATS))
def test_addition_is_exact(seed, dtype):
    a, b = draw(seed, dtype, (2, 200))
    result = elementwise.add(Allowed.exactly(dtype, a), Allowed.exactly(dtype, b))
    assert result.exact.all()
    assert not result.violations(a + b).any()


@given(seeds)
def test_a_product_may_be_fused_or_not(seed):
    a, b, c = draw(seed, FLOAT32, (3, 200))
    x, y, z = (Allowed.exactly(FLOAT32, values) for values in (a, b, c))
    result = elementwise.add(elementwise.multiply(x, y), z)
    assert not result.violations(a * b + c).any()
    assert not result.violations((a.astype(float) * b + c).astype(np.float32)).any()
    assert result.violations(a * b - c).mean() > 0.95


@given(seeds, st.sampled_from(ARITHMETIC_FLOATS))
def test_a_sum_may_take_any_order(seed, dtype):
    values = draw(seed, dtype, (20, 16))
    result = folds.combine(Allowed.exactly(dtype, values), np.add, folds.reduction(1, keep_dims=False))
    assert result.known.all()
    assert not result.violations(sum(np.random.default_rng(seed).permutation(values.T))).any()
    assert not result.violations(values.astype(float).sum(1).astype(dtype.storage)).any()


def test_sums_of_small_integers_are_exact_until_they_outgrow_the_type():
    ones = Allowed.exactly(DTYPES["fp16"], np.ones(4096))
    scanned = folds.combine(ones, np.add, folds.scan(0, reverse=False))
    assert scanned.exact[:2047].all()
    assert not scanned.exact[2048:].any()


@given(seeds)
def test_an_addend_may_join_the_accumulation_of_a_dot(seed):
    a, b = np.random.default_rng(seed).integers(-4, 5, (2, 16, 16)).astype(np.float32)
    c = draw(seed, FLOAT32, (16, 16))
    x, y, z, zero = (Allowed.exactly(FLOAT32, values) for values in (a, b, c, 0 * c))
    product = sums.dot(x, y, zero)
    assert product.exact.all()
    result = elementwise.add(product, z)
    assert not result.violations(sum((np.outer(a[:, k], b[k]) for k in range(16)), c)).any()
    assert result.violations(a @ b.T + c).mean() > 0.8


@given(seeds)
def test_a_tensor_core_may_drop_operand_bits(seed):
    a, b = draw(seed, FLOAT32, (2, 16, 16))
    x, y = (sums.truncated(Allowed.exactly(FLOAT32, values), 11) for values in (a, b))
    result = sums.dot(x, y, Allowed.exactly(FLOAT32, 0 * a))
    cut_a, cut_b = ((values.view(np.uint32) & 0xFFFFE000).view(np.float32) for values in (a, b))
    assert not result.violations(a @ b).any()
    assert not result.violations(cut_a @ cut_b).any()


def test_a_dot_near_the_limits_of_its_type_is_right_or_unjudged():
    huge, zero = (Allowed.exactly(FLOAT64, [[value]]) for value in (FLOAT64.max, 0))
    assert not sums.dot(huge, zero, zero).violations(np.zeros((1, 1))).any()
    ones, full = Allowed.exactly(DTYPES["i8"], [[1]]), Allowed.exactly(INT32, [[INT32.max]])
    assert not sums.dot(ones, ones, full).known.any()


@pytest.mark.parametrize(
    ("relation", "low", "high", "answer"),
    [(np.less, 0, 0.5, True), (np.less, 0, 2, None), (np.less, 1, 2, False), (np.equal, 0, 2, None),
     (np.equal, 2, 3, False), (np.not_equal, np.nan, np.nan, True), (np.less_equal, np.nan, np.nan, False)],
)  # fmt: skip
def test_a_straddled_comparison_is_unjudged(relation, low, high, answer):
    result = elementwise.compare(relation, interval(low, high), interval(1, 1))
    assert (bool(result.low[0]) if result.known[0] else None) is answer


def test_what_follows_from_an_unjudged_element_is_unjudged():
    one = Allowed.exactly(FLOAT32, [1, 1])
    chosen = select(Allowed.exactly(BOOL, [1, 1], [True, False]), one, one)
    assert elementwise.add(chosen, one).known.tolist() == [True, False]
    assert not folds.combine(chosen, np.maximum, folds.reduction(0, keep_dims=False)).known
    assert chosen.violations(np.array([7, 7])).tolist() == [True, False]


def test_special_values():
    x = Allowed.exactly(FLOAT32, [np.inf, np.inf, FLOAT32.max])
    total = elementwise.add(x, Allowed.exactly(FLOAT32, [1, -np.inf, FLOAT32.max]))
    assert total.known.tolist() == [True, True, False]
    assert not total.violations(np.array([np.inf, np.nan, 0])).any()
    assert total.violations(np.array([np.nan, 0, 0])).tolist() == [True, True, False]
    assert not elementwise.divide(interval(1, 1), interval(0, 0), NEAREST).known.any()
    assert not elementwise.monotone(np.log, approximate(2), interval(-1, 1)).known.any()
    assert elementwise.absolute(interval(-1, 2)).low == 0


def test_casts():
    floats = Allowed.exactly(FLOAT32, [-1.75, 127.5, 128, np.nan])
    narrow = casts.cast(floats, DTYPES["i8"])
    assert narrow.known.tolist() == [True, True, False, False]
    assert narrow.low[:2].tolist() == [-1, 127]
    assert casts.cast(Allowed.exactly(INT32, [-1, 256]), DTYPES["u8"]).low.tolist() == [255, 0]
    assert casts.cast(floats, BOOL).low.all()
    assert casts.cast(Allowed.exactly(FLOAT32, [2049, 2051]), DTYPES["fp16"]).low.tolist() == [2048, 2052]
    bits = casts.bitcast(Allowed.exactly(FLOAT32, [1, 0, np.nan]), INT32)
    assert (bits.low[0], bits.known.tolist()) == (0x3F800000, [True, False, False])


def test_integer_division_truncates():
    assert elementwise.truncating_divide(np.array([-7, 7, -7]), np.array([2, -2, -2])).tolist() == [-3, -3, 3]


def test_a_tie_in_argmax_is_judged_only_if_the_leftmost_wins():
    values = Allowed.exactly(INT32, [[1, 5, 5], [3, 2, 1]])
    assert folds.argmax(values, 1, False, leftmost=True).low.tolist() == [1, 0]
    assert folds.argmax(values, 1, False, leftmost=False).known.tolist() == [False, True]
    assert folds.argmin(values, 1, False, leftmost=True).low.tolist() == [0, 2]
