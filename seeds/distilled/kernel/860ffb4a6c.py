import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import cdna4

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i64", "n0_1": "i32", "n1_1": "i32", "stride1_1": "i32", "x_1": "*i64", "x_2": "*i64", "x_3": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(x_0, n0_1, n1_1, stride1_1, x_1, x_2, x_3):
    layout0: gl.constexpr = gl.BlockedLayout([1, 2], [2, 32], [4, 1], [1, 0])
    shared1: gl.constexpr = gl.SwizzledSharedLayout(8, 2, 4, [1, 0])
    layout3: gl.constexpr = gl.BlockedLayout([4, 1], [4, 16], [1, 4], [1, 0])
    layout4: gl.constexpr = gl.SliceLayout(1, gl.BlockedLayout([4, 1, 4], [4, 1, 16], [1, 4, 1], [0, 1, 2]))
    layout7: gl.constexpr = gl.BlockedLayout([2, 8], [8, 8], [1, 4], [1, 0])
    layout8: gl.constexpr = gl.BlockedLayout([1, 1], [1, 64], [4, 1], [1, 0])
    buffer2 = gl.allocate_shared_memory(gl.int64, [16, 64], shared1)
    cdna4.async_copy.buffer_load_to_shared(buffer2, x_0, gl.arange(0, 16, gl.SliceLayout(1, layout0))[:, None] * 64 + gl.arange(0, 64, gl.SliceLayout(0, layout0))[None, :])
    cdna4.async_copy.commit_group()
    cdna4.async_copy.wait_group(0)
    v0 = cdna4.async_copy.load_shared_relaxed(buffer2, layout3)
    v1 = v0 % gl.where((v0 == 0) | (v0 == -1), 3, v0)
    moved5 = gl.convert_layout(v1, layout4)
    offsets6 = gl.program_id(0) * 16 + gl.arange(0, 16, gl.SliceLayout(1, layout4))
    cdna4.buffer_store(moved5, x_1, offsets6[:, None] + gl.arange(0, 64, gl.SliceLayout(0, layout4))[None, :] * stride1_1, (offsets6[:, None] < n0_1) & (gl.arange(0, 64, gl.SliceLayout(0, layout4))[None, :] < n1_1), cache=".cs")
    v2 = gl.load(x_2 + 510 + gl.arange(0, 16, gl.SliceLayout(1, layout7))[:, None] * -34 + gl.arange(0, 64, gl.SliceLayout(0, layout7))[None, :], gl.arange(0, 64, gl.SliceLayout(0, layout7))[None, :] < 33, 0, eviction_policy="evict_first")
    moved9 = gl.convert_layout(v2, layout8)
    gl.assume(gl.program_id(0) >= 0)
    offsets10 = (gl.program_id(0) * 16 + gl.arange(0, 16, gl.SliceLayout(1, layout8))).to(gl.int64)
    offsets11 = (gl.arange(0, 64, gl.SliceLayout(0, layout8))).to(gl.int64)
    gl.atomic_max(x_3 + offsets10[:, None] * 128 + offsets11[None, :] * 2, moved9, sem="release")


SPEC = "85179dbe:eJydlc9v3EQUx8dLT5xyQOLIrtRDI60qO1mi0FPFgRMHpBYhtYpGE_v5h2LPWDPjbBJxKAgJwWmzgUgc0a69-dUUEIirZV8TiSuXcOLfIIx_7G5326RN5MOMn8fvvXnvo-_77vHjTz5_8uRdDW0Ap-Aj9OD9w3_2j1wvfODYWx99qH9_SKMAdwkPxZ1fgJJ1H7AdYjsSHqPZr4JQT3o7gNkmcNtn3Sy2YD1y0pMu2QSBQ-AYovQ34qtv2PYj4WILKONB-lyYLliR8ud6VKbHXSfEZoQDZkH6u0eF5FEAVBKpAlXWP-1QxcMuC9TDQ9czsUmEFOleQ9PO3_tir_fj_hER29TEPiPWbh_1B95Kp7_wsHeBFhPlQ0WLTYuSzsn6Nl6PbFulx8L8wI6oWcT5o7YVv2PJsHAJByvZBFMy3hh1uScl0CzmzAc9jQN1a7GHEBqSLbW5vLw8LOrgEuro6WRrpDHjFvA-0kYiJKZHHW0UEstSGxQL17MlSgRQAYZWrboWC0m4RCPYUvGkUFcYqYJ4Foj-w-IjhGXcFzyi0gsA1-fyiaE-nZ101YKZbQuQIktMl3kmZEOLSBKLQLUl9gl3ID-MKPE9h4KVjYgQqvQieyFdziLHxao_4ADPkqJT6sSQs67InpssCCP1jgMiNrJTn2yzSOJNwj1C5bn25XFtkSq7vw3Hv_-xz8wNsD4tzfeeGu3m0lq7-XSp3VwuN5120yhW9UFfWzytqj92eDY4rg2lv3vK36Out7Pjg_WotNduV5XXdrMzcXOicmaYYOEXN084iMiXo_UqldPqdRzDPq7fr0p5nGGxrtSpdqYpjzj4CgUr_2qwhfWfkgqnAsLzOyirCp5nadrbHygad_vaGNA-Ql8fqJ5TSxX7ncSj6jeRPevtn9RECgUg9Ha1C3R3BuQxk3nFJKqZXBgziV5mcro1mjWTGnoDk7o2ZnOeyVZzwqTWugGT-SyTBxGtsMpn6bSKqBWd2Y3oPBCuqpnCIovBckAfFniWW6PcznEbm0QJ0eC-KZKK16QkxZrj-ezfGZw_K_ArztVkqP6_npaaj2o7ZabmSC_NS2uLi98MqY6NHxJhEnXnVjbwlpeG1JiamqXpsCqiMX9U8WbM8tbMqxLmecHbsFLExkuKePe2evbB1XqmvV7PLit2zrX_porWmtDz18U1kpbdVtJuBk0laVdTMizOHcOmZ0pse1zIoe35fhYz6QL_Wa_RmcjKvBZ-OwOP_ioqSrJWCyBW63VWV8aCUMjK0kybG62xrJRtPiKSBWouBmSrt9u4QK0b6cO1M6tx05nVnM6ss2eNWw-tWVlQZadw9czK30IV5jo7EBAUug1EyY0wWQjp9d1EbzHXxmNspfPqXCuauDzTxAWUl_cqR0MvdvyI0f8B92gLBg=="
