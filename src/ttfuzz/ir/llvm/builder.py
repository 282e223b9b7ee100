"""Writes new, well-typed LLVM instructions at one point of a function."""

import re

from ttfuzz.choices import Choices
from ttfuzz.ir.llvm.editing import lanes_and_element, with_element
from ttfuzz.ir.llvm.syntax import FLOAT_OPS, INTEGER_OPS

FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64}
_WIDTHS = (32, 32, 64, 64, 16, 16, 8, 8, 1, 1, 128, 4, 2, 24, 48)
_LANES = (2, 2, 2, 3, 4, 4, 5, 8, 1)
FLAGS = {
    **dict.fromkeys(("add", "sub", "mul", "shl"), ("nuw", "nsw", "nuw nsw")),
    **dict.fromkeys(("lshr", "ashr", "udiv", "sdiv"), ("exact",)),
    **dict.fromkeys(FLOAT_OPS, ("fast", "nnan", "ninf nsz", "contract", "arcp afn", "reassoc")),
    "or": ("disjoint",),
}
#: Intrinsics that both backends must lower without a library, by number of operands.
_INTEGER_INTRINSICS = {
    1: ("ctpop", "bitreverse", "abs", "ctlz", "cttz"),
    2: ("smin", "smax", "umin", "umax", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat", "sshl.sat", "ushl.sat"),
    3: ("fshl", "fshr"),
}
_FLOAT_INTRINSICS = {
    1: ("fabs", "sqrt", "floor", "ceil", "trunc", "rint", "round", "roundeven", "canonicalize"),
    2: ("minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum", "copysign"),
    3: ("fma", "fmuladd"),
}
_TAKE_A_FLAG = ("abs", "ctlz", "cttz")
Typed = tuple[str, str]  # a type and an operand


def _bits(element: str) -> int:
    return FLOAT_BITS.get(element) or int(element[1:])


def draw_constant(choices: Choices, type: str) -> str:
    lanes, element = lanes_and_element(type)
    if lanes:
        items = [f"{element} {draw_constant(choices, element)}" for _ in range(lanes)]
        return f"splat ({items[0]})" if choices.percent(60) else f"<{', '.join(items)}>"
    if element in FLOAT_BITS:
        return choices.pick(("0.0", "1.0", "-1.0", "-0.0", "0.5", "2.0", "3.0", "256.0"))
    half = 1 << (_bits(element) - 1)
    number = choices.pick(
        (0, 1, -1, 2, 3, 5, 7, 8, 16, 31, 255, half - 1, -half, _bits(element) - 1, choices.below(half))
    )
    return str((number + half) % (2 * half) - half)


class Builder:
    """Intrinsics go unmangled and undeclared: LLVM's parser fills both in."""

    def __init__(self, choices: Choices, visible: dict[str, str], text: str) -> None:
        self.choices = choices
        self.lines: list[str] = []
        self._numbers = [(type, name) for name, type in visible.items() if not type.startswith("ptr")]
        self._pointers = [(type, name) for name, type in visible.items() if type.startswith("ptr")]
        self._next = 1 + max(map(int, re.findall(r"%t(\d+)\b", text)), default=0)

    def fresh_name(self) -> str:
        self._next += 1
        return f"%t{self._next}"

    def emit(self, type: str, instruction: str) -> Typed:
        name = self.fresh_name()
        self.lines.append(f"  {name} = {instruction}")
        return type, name

    def draw_type(self) -> str:
        width = 1 + self.choices.below(128) if self.choices.percent(15) else self.choices.pick(_WIDTHS)
        element = self.choices.pick(list(FLOAT_BITS)) if self.choices.percent(35) else f"i{width}"
        return f"<{self.choices.pick(_LANES)} x {element}>" if self.choices.percent(45) else element

    def operand(self, type: str) -> str:
        """A visible value, converted if need be, or a constant."""
        if type.startswith("ptr"):
            return self.choices.pick([name for each, name in self._pointers if each == type] or ["null"])
        if not self._numbers or self.choices.percent(30):
            return draw_constant(self.choices, type)
        fitting = [each for each in self._numbers if each[0] == type] or self._numbers
        return self.convert(self.choices.pick(fitting), type)

    def convert(self, value: Typed, type: str) -> str:
        (lanes, element), (new_lanes, new_element) = lanes_and_element(value[0]), lanes_and_element(type)
        if value[0] == type:
            return value[1]
        if _bits(element) * (lanes or 1) == _bits(new_element) * (new_lanes or 1) and self.choices.percent(70):
            return self._cast("bitcast", value, type)[1]
        if lanes != new_lanes:
            return self.convert(self._with_lanes(value, new_lanes), type)
        grows, is_signed = _bits(new_element) > _bits(element), self.choices.percent(50)
        if element in FLOAT_BITS and new_element in FLOAT_BITS:
            if _bits(element) == _bits(new_element):
                return self.convert(self._cast("fpext", value, with_element(type, "float")), type)
            opcode = "fpext" if grows else "fptrunc"
        elif element in FLOAT_BITS or new_element in FLOAT_BITS:
            opcode = ("fpto{}i" if element in FLOAT_BITS else "{}itofp").format("s" if is_signed else "u")
        else:
            opcode = "trunc" if not grows else "sext" if is_signed else "zext"
        return self._cast(opcode, value, type)[1]

    def _cast(self, opcode: str, value: Typed, type: str) -> Typed:
        return self.emit(type, f"{opcode} {' '.join(value)} to {type}")

    def _with_lanes(self, value: Typed, new_lanes: int) -> Typed:
        lanes, element = lanes_and_element(value[0])
        if not new_lanes:
            if self.choices.percent(50):
                return self.emit(element, f"extractelement {' '.join(value)}, i32 {self._lane(lanes)}")
            of_integers = ("add", "mul", "xor", "and", "smax", "umin")
            kinds = ("fmax", "fmin", "fmaximum") if element in FLOAT_BITS else of_integers
            call = f"call {element} @llvm.vector.reduce.{self.choices.pick(kinds)}({' '.join(value)})"
            return self.emit(element, call)
        type = f"<{new_lanes} x {element}>"
        if not lanes:
            start = draw_constant(self.choices, type)
            return self.emit(type, f"insertelement {type} {start}, {' '.join(value)}, i32 {self._lane(new_lanes)}")
        mask = ", ".join(f"i32 {self.choices.below(2 * lanes)}" for _ in range(new_lanes))
        other = draw_constant(self.choices, value[0])
        return self.emit(type, f"shufflevector {' '.join(value)}, {value[0]} {other}, <{new_lanes} x i32> <{mask}>")

    def _lane(self, lanes: int) -> str:
        integers = [name for type, name in self._numbers if type == "i32"]
        return self.choices.pick(integers) if integers and self.choices.percent(20) else str(self.choices.below(lanes))

    def compute(self, value: Typed) -> Typed:
        """Adds one more operation on the value, in its own type."""
        type, name = value
        is_float = lanes_and_element(type)[1] in FLOAT_BITS
        kind = self.choices.pick(("binary", "binary", "intrinsic", "intrinsic", "select", "memory"))
        if kind == "intrinsic":
            count = self.choices.pick((1, 2, 2, 3))
            callee = self.choices.pick((_FLOAT_INTRINSICS if is_float else _INTEGER_INTRINSICS)[count])
            args = [f"{type} {each}" for each in (name, *(self.operand(type) for _ in range(count - 1)))]
            call = f"call {type} @llvm.{callee}({', '.join(args + ['i1 false'] * (callee in _TAKE_A_FLAG))})"
            return self.emit(type, call)
        if kind == "select":
            if is_float:
                compare = "fcmp " + self.choices.pick(("olt", "oeq", "une", "uge", "ord"))
            else:
                compare = "icmp " + self.choices.pick(("slt", "eq", "ne", "ugt", "sge"))
            condition = self.emit(with_element(type, "i1"), f"{compare} {type} {name}, {self.operand(type)}")
            return self.emit(type, f"select {' '.join(condition)}, {type} {self.operand(type)}, {type} {name}")
        if kind == "memory" and self._pointers:
            return self._through_memory(value)
        opcode = self.choices.pick(FLOAT_OPS if is_float else INTEGER_OPS)
        flags = self.choices.pick(("", "", *(f"{each} " for each in FLAGS.get(opcode, ()))))
        return self.emit(type, f"{opcode} {flags}{type} {', '.join(self.choices.shuffled((name, self.operand(type))))}")

    def _through_memory(self, value: Typed) -> Typed:
        type = value[0]
        pointer, other = (" ".join(self.choices.pick(self._pointers)) for _ in range(2))
        is_writable_atomically = type in ("i8", "i16", "i32", "i64", *FLOAT_BITS) and re.match(
            r"ptr (addrspace\([13]\)|%)", pointer
        )
        if is_writable_atomically and self.choices.percent(40):
            of_integers = ("add", "xchg", "nand", "umin", "uinc_wrap")
            kinds = ("fadd", "fmax", "fsub", "xchg") if type in FLOAT_BITS else of_integers
            order = self.choices.pick(("monotonic", "acquire", "acq_rel", "seq_cst"))
            return self.emit(type, f"atomicrmw {self.choices.pick(kinds)} {pointer}, {' '.join(value)} {order}")
        volatile = "volatile " * self.choices.percent(30)
        self.lines.append(f"  store {volatile}{' '.join(value)}, {pointer}, align {1 << self.choices.below(6)}")
        return self.emit(type, f"load {volatile}{type}, {other}, align {1 << self.choices.below(6)}")
