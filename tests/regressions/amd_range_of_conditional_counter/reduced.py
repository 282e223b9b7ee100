"""AMD: a comparison is folded wrongly for a counter that a loop also advances under an `if`

The counter ends at 11. The range analysis gives it a range that ends below 10, so TritonAMDFoldTrueCmpI folds
`count > 9` to false.
"""

import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"out": "*i32"}
ATTRS = {"out": {"tt.divisibility": 16, "tt.pointer_range": 32}}


@triton.jit
def kernel(out):
    count = 0
    for k in range(5):
        if k == 0:
            count += 1
        count += 2
    tl.store(out, tl.where(count > 9, 1, 2))
