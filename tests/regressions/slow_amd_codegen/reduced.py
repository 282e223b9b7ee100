import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "x_1": "*bf16", "x_2": "*fp32", "n0_3": "i32", "x_3": "*i32", "x_4": "*i32", "x_5": "*fp32", "x_6": "*fp32", "x_7": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, x_3, x_4, x_5, x_6, x_7):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v11 = v0
    offsets0 = (tl.arange(0, 32)).to(tl.int64)
    offsets1 = (tl.arange(0, 256)).to(tl.int64)
    address2 = x_1 + offsets0[:, None] * 256 + offsets1[None, :]
    address5 = x_3 + 1
    address7 = x_4 + tl.program_id(0) * 256
    for i1 in tl.range(0, stop_0, 1, num_stages=4, loop_unroll_factor=2):
        v3 = tl.load(address2)
        offsets3 = (tl.program_id(0) * 256 + tl.arange(0, 256)).to(tl.int64)
        offsets4 = (i1 * 32 + tl.arange(0, 32)).to(tl.int64)
        v4 = tl.load(x_2 + 4 + offsets3[:, None] + offsets4[None, :] * 512)
        tl.assume(n0_3 > 0)
        tl.assume(tl.program_id(0) >= 0)
        offsets6 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)) % n0_3
        v5 = tl.load(address5 + offsets6)
        offsets8 = ((v5 & 31)).to(tl.int64)
        offsets9 = (tl.arange(0, 8)).to(tl.int64)
        v6 = tl.load(address7 + offsets8[:, None] * 8 + offsets9[None, :], eviction_policy="evict_first")
        v7 = v4.to(tl.float8e5)
        v8 = v6.to(tl.uint8)
        v9 = tl.dot_scaled(v3, None, "bf16", v7, v8, "e5m2", None)
        v10 = v11 + v9
        v11 = v10
        address7 = address7 + 512
    v12 = tl.make_tensor_descriptor(x_5, [32], [1], [32], padding_option="nan").load([0])
    v13 = tl.load(x_6 + tl.program_id(0))
    v14 = v13 % v13
    v15 = tl.minimum(v12, v14, tl.PropagateNan.ALL)
    v16 = tl.expand_dims(v15, 0)
    v17 = v11 + v16
    tl.make_tensor_descriptor(x_7 + tl.program_id(0) * 1024, [32, 32], [32, 1], [32, 32]).store([0, 0], v17)


SPEC = "819026ba:eJy9lstu20YUhoeKHCvOzdm06I5ZdFvIdpKmXXXVJ0g32QzG5FAamBwSM6RldBV31RYoIFKJ0eyKSrR8hdOgm-6I4bbqI-QJ-g7pGVJkLFvOtYgW4ow05Dnn-_8zw58ePPj2u4cPlwy0QQWnLkKfff7v4pODLgu-7jhbX91Z_XmfRx7uERHI1oEeypB0qMyeUU7WXYqdADuRZD7P_5CEs5B9T7G_SYXj-r0stel61MmOemSTShxQgWmU_emRULAtzLgMBeY-37CZZ6YbAbE2sufEhRux40ayi23KfeFlx9LqUjuCYF3Gw2zQMIzJEzroP93Zs3x4COFhnKBk5ARrq4lp9rfTTeJGdNj-ov2ovzN0fBEnV-u_Y_RLKgjv0AFaMA4gJ8lkSHmojkXEQ-ZRXaEI1dGrKQ1Oz_wg34u4ToXa-Skkzeeu7wc44sJ3XewQK_RF4y-bybIkYlnYi9yQ4fXIcahQY8clIURWJ5oulgG1GHGBnzrSN2m4LrM8NbaIEIzaaHtXB8ftx7vSIi4RC2rI1lbjQZIYiR71k0Zd5a87I9cndpxcSkbrzsq9xJwYqP8CmeOeYEXUFNKk7ay4rGWpB6LJxwg-I7IFo5fw2ddCdoFVO6uHK1nqC5uKBBljCZIx3jHGAbFtGKBUdpkTol1JuaQrRnltG2lBFI3plgYti1zGID6zqUxgrBfQoIx-UoGeLs5PXpEvblBHPbhg33Ekhb93ra7PLKpGNglJKj2AnQKbDlX7EQecHU5tNfY5XieS1izzMZEy8uBpJ2FX-FGni7WeHZBlt1RWjYTfk-rY8r0ggjn2iNxQo8KB28MtvPJ0t9SxwDsxkSqD53mW9Sv4zakeUKM5Bz4q4RtT-LAKIbPEj16-NF6LXxOcj79ZYa9kKPE3a_yTBvr7t5q_AdOPxT-v-KsP5r9a89eE_0HGN815CiwUnRHPo_-W1l8ugcfneS-XvM_Y3Kg4x8sV4_gDDK7qvUbNorZ10LdAXVs9vwh1XqJOqd2h7VFPkGAu9R9GvI3Xqs1nOddgQYi1Sgg9v63KvGY0uFxokJiteOEFun1GhZFOtlSiHH7UjahVt0Gr0qjoQuiJszqpd2mEkcP4O4nzhj7Ix_obkxDNk-aQbjIrxA4TMtS9cee0JJMlpIp0pppYRMJxuZikTnCf3i22pri5vQfBuUaXParXtJLfo_tatsuP4McD2w-x1p6CpFfqg2ZwabH1I4gehF141NDtymJDHAoY0Lve6j78Ut6m9kU1zI_qIdTUOISzMYKzkYQAYt-B4FBc2FX69AZB42SpDpc0rkAy8dLOCShgCRbAIYtLm10rFxW9_okm3fVlqM41feGvQWWvway73uCkcw6KzbM9Pvhf99AjlxKdBta5oiEkNeSEa43vzux_5ry973oJpA88Pp3bdedRlC3VvxDDmfL7VfX9afHG-eLf0DfqwuLz041zYZtceEDcmwHUqACpApDj-QDoxhRQcv26dvjYY5x5kRcnNysrJddubB8Hwg9IB8yJgX0OCw_pVkC4jeG9VcbJ8tSchhnf3AaSTKLauLdeGffqso7x7JRt4W1O0H58S8tz1q7563WavyG-_z5Y2zgxKx9Pmu9xWF18RM06WQv05YxAkxbKT50d_f8AaEKHJQ=="
