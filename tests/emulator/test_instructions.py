"""Single instructions, against Python's own numbers and the examples of the manuals."""

from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.emulator.by_hand import NUMBERS, THREADS, lowered, output
from ttfuzz.emulator import floats
from ttfuzz.emulator.llvm.block_order import block_order
from ttfuzz.emulator.nvidia import ptx
from ttfuzz.ir.interpreter import UnjudgedError
from ttfuzz.ir.llvm.syntax import Line, Scope

STORE = "store i64 %r, ptr addrspace(1) %out, align 8"
LANES = np.arange(THREADS)


def signed(value, bits):
    return value - (value >> bits - 1 << bits)


def toward_zero(left, right):
    return int(Fraction(left, right))


#: Each takes the width and two unsigned operands.
INTEGER_OPS = {
    "add": lambda n, a, b: a + b,
    "sub": lambda n, a, b: a - b,
    "mul": lambda n, a, b: a * b,
    "xor": lambda n, a, b: a ^ b,
    "udiv": lambda n, a, b: a // b,
    "urem": lambda n, a, b: a % b,
    "sdiv": lambda n, a, b: toward_zero(signed(a, n), signed(b, n)),
    "srem": lambda n, a, b: signed(a, n) - toward_zero(signed(a, n), signed(b, n)) * signed(b, n),
    "shl": lambda n, a, b: a << b,
    "lshr": lambda n, a, b: a >> b,
    "ashr": lambda n, a, b: signed(a, n) >> b,
    "@llvm.smin": lambda n, a, b: min(signed(a, n), signed(b, n)),
    "@llvm.umax": lambda n, a, b: max(a, b),
    "@llvm.usub.sat": lambda n, a, b: max(a - b, 0),
    "@llvm.sadd.sat": lambda n, a, b: min(max(signed(a, n) + signed(b, n), -(2 ** (n - 1))), 2 ** (n - 1) - 1),
}


@settings(max_examples=200)
@given(st.sampled_from(sorted(INTEGER_OPS)), st.sampled_from([1, 2, 8, 13, 16, 32, 48, 64, 128]), st.data())
def test_integer_arithmetic_of_any_width(name, bits, data):
    is_shift = "sh" in name
    left = data.draw(st.integers(0, 2**bits - 1))
    right = data.draw(st.integers(0, bits - 1) if is_shift else st.integers(1, 2**bits - 1))
    operands = f"i{bits} {left}, {right}" if name[0] != "@" else f"(i{bits} {left}, i{bits} {right})"
    computed = f"{name} {operands}" if name[0] != "@" else f"call i{bits} {name}.i{bits}{operands}"
    result = output(f"%a = {computed}\n%r = {'zext' if bits < 64 else 'trunc'} i{bits} %a to i64\n{STORE}")
    assert result[0] == INTEGER_OPS[name](bits, left, right) % 2 ** min(bits, 64)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("%r = call i64 @llvm.fshl.i64(i64 1, i64 -1, i64 68)", 31),
        ("%r = call i64 @llvm.fshr.i64(i64 1, i64 7, i64 0)", 7),
        ("%r = call i64 @llvm.ctlz.i64(i64 5, i1 false)", 61),
        ("%r = call i64 @llvm.cttz.i64(i64 0, i1 false)", 64),
        ("%a = call i3 @llvm.bitreverse.i3(i3 1)\n%r = zext i3 %a to i64", 4),
        ("%a = bitcast <4 x i1> <i1 true, i1 false, i1 true, i1 true> to i4\n%r = sext i4 %a to i64", 2**64 - 3),
        ("%a = bitcast <2 x i64> <i64 3, i64 9> to i128\n%b = lshr i128 %a, 64\n%r = trunc i128 %b to i64", 9),
        ("%r = bitcast <4 x half> <half 0xH3C00, half f0x4000, half 0.0, half +inf> to i64", 0x7C00_0000_4000_3C00),
        ("%r = bitcast <2 x float> splat (float 0x3FF8000000000000) to i64", 0x3FC0_0000_3FC0_0000),
        ("%r = fptosi double -2.9 to i64", 2**64 - 2),
        ("%r = bitcast <2 x float> <float -nan(0x3FFFFF), float +snan(0x5)> to i64", 0x7F80_0005_FFFF_FFFF),
        ("%r = bitcast <4 x bfloat> <bfloat -qnan, bfloat +nan(0x1), bfloat 0.0, bfloat 0.0> to i64", 0x7FC1_FFC0),
        ("%r = bitcast double -nan(0x7FFFFFFFFFFC0) to i64", 2**64 - 64),
        ("%a = fcmp ult float +qnan, 1.0\n%r = zext i1 %a to i64", 1),
        ("%a = fcmp one float +qnan, 1.0\n%r = zext i1 %a to i64", 0),
        ("%a = call double @llvm.minnum.f64(double 0.0, double -0.0)\n%r = bitcast double %a to i64", 2**63),
        ("%a = getelementptr { i8, [3 x i32] }, ptr null, i64 1, i32 1, i64 2\n%r = ptrtoint ptr %a to i64", 28),
    ],
)
def test_examples_of_llvms_own(body, expected):
    assert output(f"{body}\n{STORE}")[0] == expected


@pytest.mark.parametrize(
    ("code", "operand", "expected"),
    [
        ("prmt.b32 $0, $1, 0x80, 0xC410;", 0x11223344, 0xFF803344),
        ("lop3.b32 $0, $1, 0xFF00, 0x0F, 0xEA;", 0x1234, 0x120F),
        ("shr.s32 $0, $1, 40;", 0x80000000, 0xFFFFFFFF),
        ("bfe.s32 $0, $1, 4, 4;", 0xF0, 0xFFFFFFFF),
        ("{ .reg .b32 a; add.cc.u32 a, $1, 1; addc.u32 $0, 5, 0; }", 0xFFFFFFFF, 6),
        ("cvt.rna.tf32.f32 $0, $1;", 0x3F801000, 0x3F802000),
        ("cvt.rz.f16.f32 $0, $1;", 0x7F000000, 0x7BFF),
        ("cvt.rn.satfinite.e4m3x2.f32 $0, $1, 0f3F800000;", 0x7F000000, 0x7E38),
        ("cvt.rn.f16x2.e2m1x2 $0, $1;", 0xF1, 0xC600_3800),
        ("{ .reg .pred p; setp.lt.s32 p, $1, 0; mov.b32 $0, 1; @!p bra over; mov.b32 $0, 2; over: }", 2**31, 2),
    ],
)
def test_examples_of_ptx(code, operand, expected):
    assert output(f'%a = call i32 asm "{code}", "=r,r"(i32 {operand})\n%r = zext i32 %a to i64\n{STORE}')[0] == expected


def test_a_tied_input_shares_its_outputs_register():
    code = "add.u64 $0, $1, 1; add.u64 $0, $1, 1;"
    assert output(f'%r = call i64 asm "{code}", "=l,0"(i64 5)\n{STORE}')[0] == 7


@pytest.mark.parametrize(
    ("arch", "call", "source"),
    [
        ("sm90", "nvvm.shfl.sync.bfly.i32(i32 -1, i32 %t, i32 5, i32 31)", LANES ^ 5),
        ("sm90", "nvvm.shfl.sync.up.i32(i32 -1, i32 %t, i32 3, i32 0)", np.where(LANES % 32 < 3, LANES, LANES - 3)),
        ("sm90", "nvvm.shfl.sync.idx.i32(i32 -1, i32 %t, i32 2, i32 6175)", LANES // 8 * 8 + 2),
        ("sm90", "nvvm.redux.sync.umax(i32 %t, i32 -1)", LANES | 31),
        ("gfx942", "amdgcn.readfirstlane.i32(i32 %t)", LANES // 64 * 64),
        ("gfx942", "amdgcn.ds.swizzle(i32 %t, i32 16415)", LANES ^ 16),
        (
            "gfx942",
            "amdgcn.update.dpp.i32(i32 0, i32 %t, i32 274, i32 15, i32 15, i1 true)",
            (LANES - 2) * (LANES % 16 > 1),
        ),
        (
            "gfx942",
            "amdgcn.update.dpp.i32(i32 %t, i32 %t, i32 322, i32 10, i32 15, i1 true)",
            np.where(LANES & 16, LANES // 16 * 16 - 1, LANES),
        ),
        ("gfx1100", "amdgcn.permlanex16.i32(i32 0, i32 %t, i32 -1, i32 -1, i1 true, i1 false)", LANES ^ 16 | 15),
    ],
)
def test_lanes_exchange_values(arch, call, source):
    assert (output(f"%a = call i32 @llvm.{call}\n%r = zext i32 %a to i64\n{STORE}", arch=arch) == source).all()


def test_threads_leave_a_loop_at_different_trips_and_meet_again():
    body = f"""br label %loop
        loop:
        %i = phi i32 [ 0, %entry ], [ %j, %loop ]
        %a = phi i64 [ 0, %entry ], [ %b, %loop ]
        %b = phi i64 [ 1, %entry ], [ %a, %loop ]
        %j = add i32 %i, 1
        %more = icmp ule i32 %j, %t
        br i1 %more, label %loop, label %after
        after:
        %n = call i32 @llvm.nvvm.shfl.sync.bfly.i32(i32 -1, i32 %i, i32 1, i32 31)
        %r = call i64 @twice(i64 %a, i32 %n)
        {STORE}"""
    callee = """define i64 @twice(i64 %0, i32 %1) {
        %3 = zext i32 %1 to i64
        %4 = shl i64 %3, 1
        %5 = add i64 %4, %0
        ret i64 %5\n}"""
    assert (output(body, outside=callee) == 2 * (LANES ^ 1) + LANES % 2).all()


def test_a_call_gets_only_as_much_of_a_result_as_its_own_type_holds():
    body = "%low = call i32 @wide(i64 %v)\n%old = atomicrmw add ptr addrspace(1) %out, i32 %low monotonic, align 4"
    callee = "define i64 @wide(i64 %0) {\n  %2 = or i64 %0, 4294967296\n  ret i64 %2\n}"
    assert (output(body, outside=callee, arch="gfx950") == NUMBERS).all()


def test_atomics_at_one_place_take_turns():
    result = output(f"%r = atomicrmw add ptr addrspace(1) %x, i64 1 monotonic, align 8\n{STORE}")
    assert sorted(result) == list(NUMBERS)


def nearest(exact, dtype, direction):
    """Searches the neighbours of NumPy's guess."""
    guess = dtype(float(exact))
    near = [np.nextafter(guess, dtype(-np.inf)), guess, np.nextafter(guess, dtype(np.inf))]
    if direction == "rn":
        return min(near, key=lambda each: (abs(Fraction(float(each)) - exact), int(each.view(f"u{each.itemsize}")) % 2))
    if direction == "rm" or (direction == "rz" and exact > 0):
        return max(each for each in near if Fraction(float(each)) <= exact)
    return min(each for each in near if Fraction(float(each)) >= exact)


@settings(max_examples=400)
@given(st.sampled_from([np.float16, np.float32, np.float64]), st.sampled_from(["rn", "rz", "rm", "rp"]), st.data())
def test_a_fused_multiply_add_rounds_once(dtype, direction, data):
    numbers = st.floats(2**-6, 64, width=8 * dtype().itemsize)
    a, b, c = data.draw(numbers), -data.draw(numbers), data.draw(numbers)
    c = data.draw(st.sampled_from([c, float(dtype(-a * b))]))  # the second leaves only the product's error
    with np.errstate(all="ignore"):
        result = floats.fma(*(np.array([each], dtype) for each in (a, b, c)), direction)
    assert result[0] == nearest(Fraction(a) * Fraction(b) + Fraction(c), dtype, direction)


def test_a_double_becomes_a_small_float_with_one_rounding():
    just_over_a_tie = np.array([1 + 2.0**-8 + 2.0**-40])
    assert floats.narrowed(just_over_a_tie, np.dtype(ml_dtypes.bfloat16))[0] == 1 + 2.0**-7


def test_a_matrix_unit_ignores_the_low_bits_of_a_tf32():
    assert floats.numbers(np.array([1 + 2.0**-10 + 2.0**-11], np.float32).view(np.uint8), "tf32")[0] == 1 + 2.0**-10


@given(st.lists(st.lists(st.integers(0, 7), max_size=3), min_size=8, max_size=8))
def test_any_graphs_reachable_blocks_are_ordered_once_with_the_entry_first(edges):
    graph, reached = {str(at): list(map(str, each)) for at, each in enumerate(edges)}, {"0"}
    for _ in graph:
        reached |= {each for label in reached for each in graph[label]}
    order = block_order(graph)
    assert order[0] == ("0", False)
    assert sorted(label for label, goes_round in order if not goes_round) == sorted(reached)


LINES = [line for line in lowered(STORE).module.text.splitlines() if line.startswith("  ")] + [
    '%a = tail call { i32, <2 x half> } asm sideeffect "mov.b32 $0, $2;", "=r,=r,r"(i32 noundef %t) #3, !dbg !7',
    "switch i8 %t, label %a [ i8 1, label %b ]",
    "%a = phi <2 x i32> [ <i32 1, i32 poison>, %b ], [ %c, %d ]",
    '%a = cmpxchg ptr getelementptr inbounds (i8, ptr @g, i32 4), i32 0, i32 %t syncscope("agent") acquire monotonic',
]


@settings(max_examples=300)
@given(st.sampled_from(LINES), st.integers(0, 130), st.integers(0, 12))
def test_a_damaged_line_is_parsed_or_unjudged(line, start, length):
    try:
        assert Line(line[:start] + line[start + length :], Scope()).instruction().opcode
    except UnjudgedError:
        assert length


@given(st.lists(st.sampled_from([*"{}[];,@!$:+ \n", "mov.b32", ".reg", "r1", "0x10", "// a\n"])))
def test_any_text_is_some_ptx_statements(pieces):
    assert all(each.opcode for each in ptx.parse("".join(pieces)))
