"""What Triton's JIT tells the compiler about a launch's arguments, and the hints that a kernel can give itself."""

ALIGNMENT = 16
DIVISIBILITY, POINTER_RANGE = "tt.divisibility", "tt.pointer_range"
AXIS_HINTS = ("tt.contiguity", DIVISIBILITY, "tt.constancy")


def alignment_hint(value: float = 0) -> dict[str, int]:
    """`value` is an integer argument, or a pointer's address."""
    return {} if value % ALIGNMENT else {DIVISIBILITY: ALIGNMENT}


def small_tensor_hint(target: str) -> dict[str, int]:
    """Only AMD's back end is told that a tensor is under 2 GB."""
    return {POINTER_RANGE: 32} if target.startswith("hip") else {}
