import numpy as np
import triton
import triton.language as tl
from triton.language.extra import libdevice


@triton.jit
def kernel(bits, out):
    i = tl.arange(0, 8)
    subnormal = tl.load(bits + i).to(tl.float32, bitcast=True)
    tl.store(out + i, libdevice.cbrt(subnormal))


if __name__ == "__main__":
    import torch

    if not torch.cuda.is_available() or triton.runtime.driver.active.get_current_target().arch != 90:
        print("Launching it takes a GPU for cuda:90.")
        raise SystemExit(77)
    bits = torch.from_numpy(np.array([8, 2, 1, 6, 4, 7, 8, 6], "i4")).cuda()
    out = torch.from_numpy(np.array([6.0, 5.0, 7.0, 7.0, 3.0, 3.0, 6.0, 5.0], "f4")).cuda()
    kernel[(1,)](bits, out)
    torch.cuda.synchronize()
    observed = out.cpu().double().numpy()
    low, high = np.array([-1.6940658945086007e-21, -8.470329472543003e-22, -8.470329472543003e-22, -1.6940658945086007e-21, -1.6940658945086007e-21, -1.6940658945086007e-21, -1.6940658945086007e-21, -1.6940658945086007e-21]), np.array([2.2380711108167806e-15, 1.4098962933419132e-15, 1.1190355554083903e-15, 2.033422868562458e-15, 1.776358533466145e-15, 2.1406381814435393e-15, 2.2380711108167806e-15, 2.033422868562458e-15])
    some = observed[[0, 1, 2, 3, 4, 5, 6, 7]]
    assert (((low <= some) & (some <= high))).all(), ("out", some, low, high)

# Only ttfuzz reads the rest, to show the same with no GPU.
TARGET = 'cuda:90'
SIGNATURE = {'bits': '*i32', 'out': '*fp32'}
ATTRS = {'bits': {'tt.divisibility': 16}, 'out': {'tt.divisibility': 16}}
LAUNCH = "invented"
