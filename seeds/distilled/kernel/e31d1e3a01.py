import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import hopper, blackwell

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "stop_1": "i32", "x_2": "*i1", "n1_3": "i32", "x_3": "*i32", "y_3": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "y_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "gsan"}


@gluon.jit
def function6(x_0, stop_1, x_2, n1_3, x_3, y_3):
    layout0: gl.constexpr = gl.BlockedLayout([4, 4], [4, 8], [2, 2], [0, 1])
    shared2: gl.constexpr = gl.NVMMASharedLayout(32, 32, 2)
    layout4: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 4], [32, 1], [1, gl.num_warps()], [1, 0]))
    index1 = gl.arange(0, 8, gl.SliceLayout(1, layout0)) + -64
    v0 = gl.broadcast(index1[:, None], gl.full([8, 8], 0, gl.int1, layout0))[0]
    v1 = v0 * 3
    v2 = gl.load(x_0)
    v6 = v2
    for i3 in range(0, stop_1, 1):
        v5 = gl.load(x_2 + i3)
        v6 = v5
    if v6:
        address3 = hopper.tma.make_tensor_descriptor(x_3 + 16 + gl.program_id(0) * 64, [8, n1_3], [8, 1], [1, 8], shared2)
    else:
        address3 = hopper.tma.make_tensor_descriptor(y_3 + 16 + gl.program_id(0) * 64, [8, n1_3], [8, 1], [1, 8], shared2)
    buffer5 = gl.allocate_shared_memory(gl.int32, [8, 8], shared2, v1)
    hopper.fence_async_shared()
    blackwell.tma.async_scatter(address3, (gl.arange(0, 8, layout4) * 7 & 7), 0, buffer5)
    hopper.tma.store_wait(0)
    return


@gluon.jit(noinline=True)
def function7(x_0, stop_1, x_2, n1_3, x_3, y_3):
    function6(x_0, stop_1, x_2, n1_3, x_3, y_3)
    return


@gluon.jit
def kernel(x_0, stop_1, x_2, n1_3, x_3, y_3):
    function7(x_0, stop_1, x_2, n1_3, x_3, y_3)


SPEC = "f5c54600:eJyllMFvG0UUh3fTtEScyAmJUyQuVIrAjnNAnAAhTpQLLYeiajTend0dZXZmNTNb2z01ygHltl4HS1yJvWs3aQMVEkes2SuVuHLpvxLeeL2JEVSIYsv7Zt7OjN_8vvfe8d27n9-7f_9N1zkgkhPmONtH0QfjmZf6-KN2q3U852mMelgmarOMcZ9LEi5-JBx3GUFBgoJUUcHNTwpzqukjgsRDIgMmembqk24aLubKi4i_b7c9X22TJGDE0yjQjxY_U660TGPCNdZwEoqFTyYhHPdLkMATRSKGr0wi6iEPK60Wow3XfXEvHGXD8cTDjGXZ4YwLyhnlpHo8_Ee_sf7vxlPKfdIf5k5-Sjt7-dZWdjzBfaqcQgSBIvr3xZPuACVShBLHppQkIVgrt4go18Q3BcMDkeqyy4R3QPxn9RQ9xJJirj87W8016es_WiF7_9N63RdL93vf7O_u7D_Y3bH2Q2v3dnf2rG3t7rQf3C4oD4hU5nE2PotTpmnCBqg7GOZuE-zQOSoZ1URidmMmAiQxD0m1tm_CBPaH-Ub-A21n2Uvn7bInqdaEm6kUjLQW0xjwqJHjOHBtGFxeXk6F9InMSpVgj_LQLRPs-zBwpiqigQajsdROCXcCRgoWakl9ojJ4QZLlWRcy5ZrGBK3WVFeO1Vpz3gODao2VKbxIUI-YiY81ngSAZ8qwDImZpxwzGnKQusRKQVYoc6EjKdIwQhZBSKR56ok4SQEHirE6MBPLZnF42ket74tuGoAWcHvXLM-tqsUiG58GQg7zW0tVhhvfTpe6jZxt90kCwlFlgzZPr2OG-5rz6ylJ1mciqWYprxOiKj0sJSW-c1jYN6h9UihIPSy3jWU2HOX5jSW9LN-s_75hdLNh9M7fGFnTmXSxIjWuE6fhdXL5_4HZ09x_JVa9BjEoXhu0aUR5HYZ7awy31xgOb46fQ1iepIkWEoHIIJnMcvfWS-fdgiqk_XgZQSSUNo2kVS3pmpZ_Sf257VURJENrcTVsO68SdrNQhCvSdmvbcmuh32qEhgJtpM633FV1fPzfq-MquxrVq3ltEdbuEgB0VghgRaCwHjSofeXShwbVBWyBMKF_oF5EJLmmc84ItrdCVgVnpiKQm9lUXo3euIiwQioSUiOOgV71TEVYAqpVm3vhsrOVxza6X6HPffn1nTuffLX0rXpdB3qb_e3dPprwNuo0dbFV2WoA0J0GtJ3_llV1_Jb16eBVLw0kAnymIUsF_xOAYfVt"
