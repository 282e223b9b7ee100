import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "stop_1": "i32", "x_2": "*fp32", "stop_3": "i32", "stop_4": "i32", "stop_5": "i32", "n1_6": "constexpr", "n2_6": "i32", "x_6": "*fp64", "y_6": "*fp64", "n1_7": "i32", "stride1_7": "i32", "x_7": "*fp64", "n0_8": "i32", "stride0_8": "i32", "x_8": "*i32", "x_9": "*i32"}
CONSTEXPRS = {"n1_6": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n2_6": {"tt.divisibility": 16}, "y_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}, "x_9": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(x_0, stop_1, x_2, stop_3, stop_4, stop_5, n1_6, n2_6, x_6, y_6, n1_7, stride1_7, x_7, n0_8, stride0_8, x_8, x_9):
    tl.assume(tl.program_id(0) >= 0)
    v0 = tl.load(x_0)
    v5 = v0
    for i1 in tl.range(tl.program_id(0), stop_1, tl.num_programs(0), num_stages=4):
        v3 = tl.load(x_2)
        v4 = libdevice.isnan(v3)
        v5 = v4
    v18, v19 = v5, v0
    for i6 in range(0, stop_3, 1):
        v16 = v19
        for i9 in tl.range(0, stop_4, 1, num_stages=2, flatten=True):
            v11 = tl.full([], 0, tl.int1)
            v12 = v11 ^ v16
            v15 = v12
            for i13 in tl.range(0, stop_5, 1, num_stages=4, flatten=True):
                v15 = v15
            v16 = v15
        v17 = tl.full([], 0, tl.int1)
        v18, v19 = v16, v17
    if v18:
        address0 = x_6 + tl.program_id(1) + tl.arange(0, 1)[:, None, None] + tl.arange(0, 1)[None, :, None] + tl.arange(0, 1)[None, None, :]
    else:
        address0 = y_6 + tl.program_id(1) + tl.arange(0, 1)[:, None, None] + tl.arange(0, 1)[None, :, None] + tl.arange(0, 1)[None, None, :]
    v20 = tl.load(address0, (tl.arange(0, 1)[None, :, None] < n1_6) & (tl.arange(0, 1)[None, None, :] < n2_6), 0.0, volatile=True)
    v21 = tl.full([32, 1, 1], 1.0, tl.float64)
    v22 = v20 + v21
    v23 = tl.full([32, 1, 1], 2.0, tl.float64)
    v24 = v22 + v23
    v25 = tl.sin(v24)
    offsets1 = tl.program_id(1) * 32 + tl.arange(0, 32)
    tl.store(x_7 + offsets1[:, None, None] + tl.arange(0, 1)[None, :, None] * stride1_7 + tl.arange(0, 1)[None, None, :], v25, tl.arange(0, 1)[None, :, None] < n1_7)
    v26 = tl.arange(0, 64)
    v27 = tl.load(x_8 + 1 + tl.program_id(1) * 387 + tl.arange(0, 64) * stride0_8, tl.arange(0, 64) < n0_8, 0)
    tl.atomic_add(x_9 + v26, v27, sem="relaxed")


SPEC = "563c590d:eJy1l01v3EQYx-3dBEJb-kbfi0S5ckC725AWTj31E5RLhTSZ2ONdK96xNTPOS09ZlQtQxNpbKnHooWRfS0tLhYQ41RpfW4lPkK8SnvHLrvMG2VKUw8zO2M88839-8x_nm1u3bn55-_YRXVsmjBJH0756-eHNH4eGb-IvqpXKvRH1m2gVM4_PPFZdLnCd8Gio-obAPBo08RplpB49JxQvOQRZHrJ8brs0_o1jagv7DkHuCmGW467KnkmW_Hq8aThGNOJGg5jz6t0X2buMWA4xBLLEneh3m3LB_CahAgsIh5quSaI_LA-ioobbhD_mNWwDGZgLHnX0sv768sNO--GDruNiMwi18Ge72m5vaecHq8wWglDZY65DqlGvCQnxjqZpXbwGne3t7Z7LTMLaA-5hw6b10sDDpgkdrccbtiWgEZgJbUDWII7g8KBgtkl4GyaIl8R6xnwq7CZB2TPxeCB7Vj5ZhQa5lsWJ4LJvNFzbILJrYoFhYWLY2Ok5mNWJHPkUO3adElMOMOegAoQTDeb69QayqSB1wuRTw216viAmamK-LLsNmIham2uo8lN_ybcswkCAksxDx3EUtR9sWi4LwtlEm0C712OY1klHK-t9rnQ25GOPMG5ztYX4yWQHrhcPfaqWgJwKKMy8cFzXQz4FaR1kYUO4LPrTtDl2oOAIGwZq-o6wUZqRHFgOTmrxTFGFstwAEvlEvaQocGyjKQcGZswmptbqq8VR9X6fGxjUKceb9tVa0AlDPVS9dlhKNhPmdS-HXcuDcaj8pT2VV83VDID7Wk7A_e29COhTIpBE-08M9HgTREsJiIsEAPxLmJM412TMhDw8E7WciUQcXaaLxVIxMXLsJZOsQCJBOJOSUW4NLZ8a6uD1bE4x3WgHMwk8YXg61fuDtJnVvs8hmtML8Mink62DbrLAEvHkIciK_mey9IysqzlZcxlZnfCdjKx30y3OZYClZ-dkqtDcD_m2S5OzA0WGMR-CybcpRekNpYinPGTzuRSl8SF7L5PiSLLrzoOh4YIvYyqC8GhqsK3eCnZ88qiyAe6yphQ6lup19MjGRm44J1LRjo1ZmX2rrLypC00r0Ge5QLNjgd7PBDqeqhEcD04URTq1R6Tw5Kncqs4oq1qY7-i6Hpze0j7ZZVddder3uaxG6j5tgI6VaNytauNuTU-trKPppQPdrM8J5aSmp201ayv6LpeD1LTc6FSa-XWnT211k7plpheP0hZhoe3xv8INGPfVJFrvWjYlg2QWrctfxvPw4xlEgvzR0jpabRBGxpb5D07Zz7LpMneVyx4x6yC4Ms2kW0u6-7npcMUFdmyHQD6OI3uugBUfVb7u0ipayPHQEzy6tDYZ0pIhcOKFghMvzJczJ5ZwO2-u75lMNp3e3AWozmbcXNH1nKzN6qfJAYQqB-G5yXx45mxrwNepS9eb0caOKOf3iVIrRLlQiHLu_I4om9ymQXhx8kBwQZ11oMNlpB1c3NI-zlmOU5a1nOMrOcfav3IcZRzr2mE5rox53s3xoq5POF7Up_hsiw_gON55eZtq3YM_3w4GcMgbUHEHegUI973H7yrGro0ZkwqoUZplYXxRZqBd28HSYpymmMLUx4kPB-GlxL6CG0BAqhiUMXOny_nUlvbR1M7018u0eIGWl668q3S7LEfPSxW8auWVCsp5nV7rd9-8Uof8zJrGKioHV2mnL0DNKuh6XptXrbhQtMJEOXeH63nR1O_XM9_u-FD71aYmWYPlfA92QtrhpcvfdZdhUB3YninWPaJe66tsIN-n8A-WsczRkutTk8vn8BBPb1hk2YyLvXoUyc146HK4Fm8Mkhgwqr4lPy_meCPOMlRctf8G1nFYLw=="
