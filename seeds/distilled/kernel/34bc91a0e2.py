import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.nvidia import blackwell

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def combine_sum(a, b):
    return a + b


@gluon.jit
def kernel(stop_0, x_1, x_2):
    layout0: gl.constexpr = gl.BlockedLayout([2, 8], [8, 4], [8, 1], [1, 0])
    layout1: gl.constexpr = gl.DistributedLinearLayout([[0, 16], [8, 0], [0, 32], [0, 4], [16, 0]], [[2, 0], [0, 8], [0, 1], [0, 0], [4, 0]], [[1, 0], [0, 2], [32, 0]], [], [64, 64])
    layout2: gl.constexpr = gl.BlockedLayout([16, 1], [2, 16], [2, 4], [1, 0])
    columns4: gl.constexpr = blackwell.TensorMemoryLayout((64, 64), 1)
    layout7: gl.constexpr = gl.BlockedLayout([2], [32], [8], [0])
    layout8: gl.constexpr = gl.DistributedLinearLayout([], [[0, 2], [0, 8], [0, 1], [0, 16], [0, 4]], [[0, 0], [0, 0], [0, 0]], [], [1, 32])
    layout10: gl.constexpr = gl.BlockedLayout([1, 1], [1, 32], [8, 1], [1, 0])
    v0 = gl.full([64, 32], 0.0, gl.float32, layout0)
    v6 = v0
    for i1 in range(0, stop_0, 1):
        v3 = gl.load(x_1 + gl.program_id(0) * 4096 + i1 * 8192 + gl.arange(0, 64, gl.SliceLayout(1, layout1))[:, None] * 64 + gl.arange(0, 64, gl.SliceLayout(0, layout1))[None, :])
        moved3 = gl.convert_layout(v3, layout2)
        v4 = gl.associative_scan(moved3, 0, combine_sum)
        buffer5 = blackwell.allocate_tensor_memory(gl.float32, [64, 64], columns4)
        buffer5.store(gl.convert_layout(v4, buffer5.get_reg_layout(instr_variant="32x32b")))
        buffer6 = buffer5.slice(32, 32)
        v5 = buffer6.load(buffer6.get_reg_layout(instr_variant="16x256b"))
        v6 = gl.convert_layout(v5, v6.type.layout)
    v7 = gl.full([32], 1.0, gl.float32, layout7)
    v8 = v7.to(gl.bfloat16, fp_downcast_rounding="rtne")
    v9 = gl.expand_dims(gl.convert_layout(v8, gl.SliceLayout(0, layout8)), 0)
    v10 = v9.to(gl.float32)
    moved9 = gl.convert_layout(v10, v6.type.layout)
    v11 = v6 + moved9
    moved11 = gl.convert_layout(v11, layout10)
    gl.assume(gl.program_id(0) >= 0)
    offsets12 = gl.program_id(0) * 32 + gl.arange(0, 32, gl.SliceLayout(0, layout10))
    gl.store(x_2 + gl.arange(0, 64, gl.SliceLayout(1, layout10))[:, None] * 64 + offsets12[None, :], moved11)


SPEC = "b3c313af:eJy9lT1v20YYx0nnzXGW5gMU4NACDWAYpOQKRqcgKDplTJcYAXEij9LB5B1xd7SUTHHRtMgmUobRl6GDKVGu47otCnQVqLXq1qEdMnTod-jUPkdSb63jDAUqQbjneM-dnpff_fn8wYMPPnz4cEPX9jCn2Ne0N-_9-dvRyIlc9J5lms9PaBTYHcRDsZ4FqEs5bo2_xRQ1fWx7oe1FgjCafycQJZI8wTbbx9zzWScfuLgZtcYnwmljd1tt-77axrHnY0fannwy_oFQIXkUYCqRhJPsgLl4_KMXwoF2mwXw5WGbOLaDhBTj_pquT3__qt_7DEJksBVRGSdaknphvZbcNXrPBvvIj_CxuWUOffSYRTJr-szZw-435dTeR5zArq3Tai5xV_5qtvyte6Xf_eLxO7u1TWPn0aaxu7NpbFejpUZr0zAf3RkS6mEu8qe9o2OP8Ti5Po8h1j4dcERbuK_d1r8OwYsICfnlZzyikgTYhrC5zF8spjhcnrFwMopom1CJ3TxzEOcEu9rBUK3Y5uFQOMhH_PbkmNRrcT9J9ERZvWRtHkL_KPUZcuPkyuzR3d5L7a2sw4mEUPIBZz420yYSuDDrpRlA88ShBp8UdcH6Cz4nqqFtSMccz01rPGDcxTzR9EyEyCG0pWchcl0wtIFoE09qQ4GpwJZejqY-KJLWMqg21EJARBk0nrgYTLWIQ3E4fQP-empo57NaVM6T80Vxii35iw4MNvM8gaXIh06bEQfnqYskSimiYgAFauH8JKLIJy2q6ghsqSTnBc0zJASAJ_Jz2eYsarVtVfEW5vmwqn3KWUfkZw4LwgjmdoDEXp6qxXEF19AnFCP-D7amurNC1xdA1_tExd5U59wv9sw42zUBrEZFmKlGeFCvVUaBntVQK8pSVM58dqrRqsbi-fbc01p4FofVa7Ml9WuAY2N7wfHBcde2Ph82Iw-mBTM_a2uGlhfVnEzG497RCLijNpQsTq7OsYqvfAKsEKFlHAMdUN-hEwGoweTy6_fTHysVqv37_qmki9Rqs_rUZuUobiDcvDOgQzBuBxhU4nGcXFvcwavPBiHwJtZSNein0Dlhl9lNTkvNcZTeZFajW3u30YQm-1FAK8D0p7342rLC3ChPjhcCY71OYKb6Lyspvn2BxJR9KXpftGpFV1IleXGynqRNz2rERnzjoxFwStUtS7mkeMn3FHdDRF3bJYGIk5vllkQ34vWPy_a8htcvV0INL-O1gGsG1QUYlr0q0J25msuEmssYWgXqdxbZblQthNBvHiyLLKhLnNyaNzi5vrG8DALCOO7Ft15qxkzlJqXK6aWs9Y1K1fr6_ypqfZC0_6Rn8B6F_7pA0Cr5mrxSvkaiDcD7YF0mYa_AV1shwrrgfi7ehxXCKy9IJSi1FUEBdZ-UyRR60hu0_IjRvwGJz29R"
