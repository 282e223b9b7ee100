import numpy as np
import triton
import triton.language as tl


from collections import namedtuple

RowMajor = namedtuple("RowMajor", "row column")
ColumnMajor = namedtuple("ColumnMajor", "column row")


@triton.jit
def offset(point):
    return point.row * 10 + point.column


@triton.jit
def kernel(out, n):
    tl.store(out, offset(RowMajor(row=n, column=n + 1)))
    tl.store(out + 1, offset(ColumnMajor(row=n, column=n + 1)))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    out = torch.from_numpy(np.array([8, 2], "i4")).cuda()
    kernel[(1,)](out, 3)
    torch.cuda.synchronize()
    observed = out.cpu().numpy()
    np.testing.assert_array_equal(observed[[1]], [34], "out")

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'out': '*i32', 'n': 'i32'}
ATTRS = {'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
