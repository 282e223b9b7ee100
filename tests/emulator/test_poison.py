"""A broken promise of an instruction counts where its result is used, and only there."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.emulator.by_hand import NUMBERS, defect
from ttfuzz.store.records import Verdict

POISON = "poison from {} is used"
OUT = "store i64 %r, ptr addrspace(1) %out, align 8"
EXACT = {
    "add": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "mul": lambda a, b: a * b,
    "shl": lambda a, b: a << b,
}


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(list(EXACT)), st.sampled_from(["nuw", "nsw"]), st.sampled_from([8, 16, 32]), st.data())
def test_a_flag_against_wrapping_is_broken_just_where_the_exact_result_does_not_fit(name, flag, bits, data):
    least = -(2 ** (bits - 1)) if flag == "nsw" else 0
    numbers = st.integers(least, least + 2**bits - 1)
    left, right = data.draw(numbers), data.draw(st.integers(0, bits - 1) if name == "shl" else numbers)
    exact = EXACT[name](left, right)
    found = defect(f"%n = {name} {flag} i{bits} {left}, {right}\n%r = zext i{bits} %n to i64\n{OUT}", exact % 2**bits)
    assert (found and found.kind) == (None if least <= exact < least + 2**bits else POISON)


@pytest.mark.parametrize(
    ("true", "false", "expected"),
    [
        ("%r = or i64 %v, 8", "%r = or disjoint i64 %v, 8", NUMBERS | 8),
        ("%r = lshr i64 %v, 1", "%r = lshr exact i64 %v, 1", NUMBERS >> 1),
        ("%r = shl i64 0, 63", "%r = shl i64 0, 64", 0),
        ("%r = urem i64 0, %v", "%r = urem i64 0, 0", 0),
        (
            "%n = trunc i64 %v to i8\n%r = zext i8 %n to i64",
            "%n = trunc nuw i64 %v to i8\n%r = zext i8 %n to i64",
            NUMBERS & 255,
        ),
        ("%r = zext i8 -1 to i64", "%r = zext nneg i8 -1 to i64", 255),
        (*(f"%r = call range(i64 0, {stop}) i64 @llvm.umin.i64(i64 %v, i64 9)" for stop in (10, 9)), 9),
    ],
)
def test_each_promise(true, false, expected):
    assert defect(f"{true}\n{OUT}", expected) is None
    assert defect(f"{false}\n{OUT}", expected)[:2] == (Verdict.WRONG_RESULT, POISON)


def test_poison_that_a_select_leaves_aside_does_no_harm():
    body = f"%n = sub nuw i64 %v, 1100\n%fits = icmp uge i64 %v, 1100\n%r = select i1 %fits, i64 %n, i64 0\n{OUT}"
    assert defect(body, np.maximum(NUMBERS, 1100) - 1100) is None


def test_poison_does_not_hide_a_value_that_is_wrong_anyway():
    assert defect(f"%r = or disjoint i64 %v, 8\n{OUT}", 0).kind == "wrong value from {}"


@pytest.mark.parametrize(("bound", "kind"), [(2000, None), (1100, POISON)])
def test_an_assumption_must_hold(bound, kind):
    found = defect(f"%holds = icmp ult i64 %v, {bound}\ncall void @llvm.assume(i1 %holds)")
    assert (found and found.kind) == kind
