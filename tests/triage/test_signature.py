import pytest

from ttfuzz.store.records import Cause, Frame, Outcome, Verdict
from ttfuzz.triage.identity.signature import function_name, signature


def crash(message, *functions, cause=Cause.ASSERTION, offset=0):
    frames = tuple(Frame(name, "libtriton.so", offset, own=not name.startswith("mlir::apply")) for name in functions)
    return signature(
        Outcome(verdict=Verdict.COMPILE_CRASH, stage="llir", pass_name="P", cause=cause, message=message, frames=frames)
    )


@pytest.mark.parametrize(
    ("demangled", "name"),
    [
        ("(anonymous namespace)::Foo::run(mlir::Value, std::vector<int> const&) const", "Foo::run"),
        ("llvm::SmallVector<int, 4u> mlir::triton::shape<long>(int) [clone .cold]", "mlir::triton::shape"),
        ("outer(int)::$_0::operator()(mlir::Operation*) const", "outer"),
        ("A::b(int) const::{lambda(int)#1}::operator()(int) const", "A::b"),
        ("llvm::ArrayRef<long>::operator[](unsigned long) const", "llvm::ArrayRef"),
        ("helper.constprop.0", "helper"),
    ],
)
def test_function_names(demangled, name):
    assert function_name(demangled) == name


def test_lines_addresses_and_generic_frames_do_not_count():
    one = crash("ArrayRef.h:253: i < n", "llvm::ArrayRef<int>::back()", "mlir::Value::getType()", "f(int)", "g()")
    other = crash("ArrayRef.h:260: i < n", "std::get<0>(T)", "f(long)", "mlir::applyPatterns()", "g()", "h()", offset=9)
    assert one == other == "COMPILE_CRASH | P | f < g | i < n"


def test_bugs_that_share_a_generic_assertion_are_two():
    assert crash("Casting.h:1: isa<To>(Val)", "f()") != crash("Casting.h:1: isa<To>(Val)", "g()")


def test_names_types_and_shapes_in_a_diagnostic_do_not_count():
    def diagnostic(op, value, type):
        return crash(f"'{op}' op operand {value} has type '{type}' at 0x7f{len(type)}", cause=Cause.DIAGNOSTIC)

    assert diagnostic("tt.dot", "#1", "tensor<4xf32, #blocked>") == diagnostic("tt.dot", "#2", "tensor<16x8xi8>")
    assert diagnostic("tt.dot", "#1", "f32") != diagnostic("tt.load", "#1", "f32")


def test_the_name_of_a_function_in_a_diagnostic_does_not_count():
    def diagnostic(symbol):
        return crash(f"cannot lower a call of {symbol}; inline it", cause=Cause.DIAGNOSTIC)

    names = ("@kernel", "@matmul", "@file.helper3__Pfp32_i32", '@"file.helper__fp16S8S_(1,)cconstexpr_3_"')
    assert set(map(diagnostic, names)) == {"COMPILE_CRASH | P | cannot lower a call of @kernel; inline it"}
    assert len(set(map(diagnostic, ("@kernel", "@llvm.fabs", "@llvm.sqrt", "@__nv_sin")))) == 4


def test_only_failures_have_one():
    assert signature(Outcome(verdict=Verdict.REJECTED, stage="frontend", message="no")) is None
