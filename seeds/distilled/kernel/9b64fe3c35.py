import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"step_0": "constexpr", "x_1": "*i1", "x_2": "*fp8e4nv", "x_3": "*fp8e4nv", "stop_4": "i32", "x_5": "*fp32", "stride0_6": "i64", "n1_6": "i32", "x_6": "*fp16"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(step_0, x_1, x_2, x_3, stop_4, x_5, stride0_6, n1_6, x_6):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v21 = v0
    address1 = x_3 + tl.arange(0, 64)[:, None] * 96 + tl.arange(0, 32)[None, :]
    for i1 in range(0, 3, step_0):
        v3 = tl.load(x_1 + tl.arange(0, 64)[:, None] * 31 + tl.arange(0, 32)[None, :], (tl.arange(0, 64)[:, None] < 33) & (tl.arange(0, 32)[None, :] < 31), 0)
        offsets0 = i1 * 16 + tl.arange(0, 16)
        v4 = tl.load(x_2 + tl.program_id(0) * 4112 + tl.arange(0, 64)[:, None] * 64 + offsets0[None, :])
        v5 = tl.reshape(v0, [64, 16])
        v6 = v5.to(tl.float8e4nv)
        v7 = tl.interleave(v4, v6)
        v8 = tl.load(address1)
        v9 = tl.where(v3, v7, v8)
        v10 = v21.to(tl.bfloat16, fp_downcast_rounding="rtz")
        v11 = v10.to(tl.int1)
        v12 = v11.to(tl.uint8)
        v13 = tl.dot_scaled(v12, None, "e2m1", v9, None, "e4m3", None)
        v19 = v21
        for i14 in tl.range(0, stop_4 + i1, 1, num_stages=3, disallow_acc_multi_buffer=True):
            tl.assume(tl.program_id(0) >= 0)
            offsets2 = i1 * 32 + tl.arange(0, 32)
            v16 = tl.load(x_5 + tl.program_id(0) * 3072 + i14 * 6144 + tl.arange(0, 32)[:, None] + offsets2[None, :] * 32)
            v17 = v19 + v16
            v18 = tl.dot(v17, v16, v21, input_precision="ieee")
            v19 = v18
        v20 = v19 + v13
        v21 = v20
        address1 = address1 + step_0 * 32
    v22 = v21.to(tl.float16)
    v23 = tl.reshape(v22, [32, 32, 1])
    v24 = tl.sum(v23, 2, False, dtype=tl.float16)
    offsets3 = (tl.arange(0, 32)).to(tl.int64)
    offsets4 = (tl.program_id(0) * 32 + tl.arange(0, 32)).to(tl.int64)
    tl.store(x_6 + 4 + offsets3[:, None] * stride0_6 + offsets4[None, :], v24, offsets4[None, :] < n1_6)


SPEC = "792cdedf:eJy1lktv20YQx0nZeTuN8s7NCtBzIdmO4fakU5EPkF5yYdbkUlyYL-ySlpOT3fbQAkUrUrGBAu2hESlZjtOkQYCihwIEedZX8FdxZ0mJpBPVdpJWOnC5z-H85j-z3z948OVXDx9eFIU1TE2sCwJZ-_v37T2N2F-01I3P79V_GJquIbURtdnsHm8yB7Uwi15hE63qWFJtSXUZscz4D4ZM4pAnWLLWMVV1qx2HCl51W9F-G61jJtmYStiN3hjIoWRDIiZzqGRa5ppCjOprpMMKSdVdpkkKNi1qRC-YrGHFhVM0YjrR83bLlmRXMiwFR2_S5a6BTQc5cHzW-6dqgxWSZhnwp7ZGZElGzGFRtyKKo18q3c7Ozq5swVJkOp4v-IFqLy74tVpnK1xHuot79c_qm52dnmpRz7-ZD3vCjyFFZgt3hRmxz_iRcrwHH8QIc8CE-AV1TYcYmLuHOvF-8YrtZNc1-Qdgpdxv2XHZn691y7Il16SWrksqkh2LRn8phGVuQbIsGa7uEGnVVVVM44GqIwdOjl9yNBKzsUyQDs6P9_kiTkYnshEPZEQpwYqw1eemSPWnfSYjHVEx6ZHFBa_r-6LPWx2_kn_trzuBbiHF82f8Z6ThN2udA-HTQZuS9MQQTMT1KH0sRqEBtNlTAX4B2oDWIfyGPAI08Fd9Pm82xNCiCqa-IA6YjWRitsSBjRQFGkLINKI6Qp9hk-GGmD3rYph6UxjgDe5k5t-dHwB0omDmz_NBbGcnv5y4dTwxfln4OZ0e77fhIVmqyjAM92XNIjKOAwU5KGQGODkEn7RwMnRNcGPLBFYDCKpVxHDuw3iAGIOIg-0djVpuS5M41Rbg6I_5BtRqszjESgvXAwOxtbTZSJsvZMuwXZgl8bc4SGM6UImux6HlaJj-Vt_qbUiNn_sZY3D9aOYwzsxL4ijqTLDM-gPVXsFL5rrfrAKb2ltsAm52xkcs-FRzPmLBJyr4RP_Op3pKPs16zqc54TOqVqcQSt6H0K5tMcgs6_i_hDQVBwewMAEwcfKoVotzEzIQA4qZhmzs-WfGqmlWPWFrwB5DPntsRJBCAp54PP9smZV3ZmsXbDK5T_mcPW4Q1TGkR88_V5pZ82fPbm7mwM-Xh6YAj96BXftw2KcVY_NRDvvRcWL8GNTxcaiTj0a9-A7qO0IJdcJRh22QJuC5UGbQnTl3frOAfNEPVtXGMi8UlYJwjzpPijmX0lwKMy6WFs75z9wV3nmJd-4pliPx9IyB-eU8HftzF76DSmo7WrOnayzAC0bjFTQkALfGoDZQi7G4R_nQkrE45EPpLvGQ5s3nUEJcKCHIAX8NVTgdnOFocV7srhfFrvLTlGIH7KAPNqDJaQvf0XJXKoOlwjfzfoUv-aDCBwcsTQrfTF74PhkXviv5l3cngqsWF4MD4e5x6ZU_lrKeVHzbXHxZKdzm6js8Vn6icIL86uJEhm_Lr1bIT6xl8tsezXEBQhD_TxpMJhpM3km3yYdq8N5Eg6nHR52SAONUgD3wi-dfLeRwpXok0fZANZ5_rYB4tVr5emhTCAx-Lw0Ixrgc_clmx7s23vVGsev1y-VdvRsTid7iUzJt3zyavYsicDub063VRO_WEeP2KFxgZXC7a3j-nWKr298O1zDcx-Dqy2KIFsIqfdmFSIXIHS8PFeexjWEPgGtR3PHuHAjzk1BMslAcZ_xubXz76oqH0wPu_InFfXZ6vp8tAm4lD7j743zfPU26T46EWikLHL2FKfzUKVn_xBy_yzSIH8iZ8UmXrW-GmUl1aXmSDe5DNlheCsxG0bWSJgiIzOVSZDaWRxduJJmRaV3o_AOhV869"
