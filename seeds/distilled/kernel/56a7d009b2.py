import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n1_0": "i32", "x_0": "*u8", "n0_1": "i32", "x_1": "*u8", "stride0_2": "i32", "x_2": "*u8", "x_3": "*u8", "n0_4": "i32", "stride0_4": "i64", "n1_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(n1_0, x_0, n0_1, x_1, stride0_2, x_2, x_3, n0_4, stride0_4, n1_4, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v9 = v0
    address0 = x_0 + tl.program_id(0) * 8705
    address2 = x_1 + tl.arange(0, 32)[:, None] * 2 + tl.arange(0, 32)[None, :] * 65
    for i1 in tl.range(0, 4, 1, num_stages=4, loop_unroll_factor=2, disallow_acc_multi_buffer=True):
        offsets1 = i1 * 64 + tl.arange(0, 64)
        v3 = tl.load(address0 + offsets1[:, None] * 34 + tl.arange(0, 64)[None, :], tl.arange(0, 64)[None, :] < n1_0, 0, eviction_policy="evict_first")
        v4 = tl.load(address2, tl.arange(0, 32)[:, None] < n0_1, 3, cache_modifier=".cg")
        v5 = tl.load(x_2 + i1 * 256 + tl.arange(0, 128)[:, None] * stride0_2 + tl.arange(0, 2)[None, :])
        v6 = tl.load(x_3 + i1 * 64 + tl.arange(0, 32)[:, None] * 2 + tl.arange(0, 2)[None, :])
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e2m1", None, lhs_k_pack=False)
        v8 = v9 + v7
        v9 = v8
    v10 = v9.to(tl.float16)
    tl.make_tensor_descriptor(x_4 + tl.program_id(0) * 4096, [n0_4, n1_4], [stride0_4, 1], [128, 32]).store([0, tl.program_id(2) * 32], v10)


SPEC = "9242af5d:eJzNls9v2zYUxyk3bdNetutOcwrsWshJV2wDBnjAsL-gu_RCMBJlEZFEgaTidKek2GVYB9hyZmDHzXYc5wfSFQWG3TTq2hz2D_S6PyN7lCPLTtMgay-DAYsSfz1-P-_xvR8ePfrm28eP71pog4qIBgj99cHfP_184LP4i5a39fmn9rNJlIS4TUQslw5MUyrSojJ7TiOyHlDsxdhLJOOR_l2SiCn2HcV8kwov4G09cul60sqO2mSTShxTgWmSvQyJEmwLs0gqgSMebbgszF6QAGZgL0ikj10acRFmx9LxqZvALj6LVHbYbsXYSXDIXZq9LKYnIY0UUbB98XXkxWDEH8U_9nkIPxH7zMEOkUrmvZpVO_3yn15nt7_vcJhPItVNUTr04rXV9NV2vbMz2iRBQgf2fXu70x94XHTTO1V_Fz0bCRK1aA8tWQdwHsmkAgv0sUgixUJq1BFKH1WvNJ5_47GeE3HpRcB5jJNI8CDAHnEUF7U_XSanWhDHwWESKIbXE8-jIh97AVGwnz4xPLCMqcNIAIrrIzPJ4AiYE-qxQ4Rg1EXb3V6aWumAra120lp1jn5_GHDidtMb6W_JZ2mz2XmNPhm3BStWH4E51B6uE0mL5mpWPNbQKASychch1BySLWidnZ2hiaHtgyh2Nms2Ph5x4VKRImssY-KwqGWNY-K6pjGSPvMU2pM0krRhTZ82fDbSoTHdMorK9NRCK2NAzFwq03umm8Zy9_SeBduflIqeD85PKomLCfqoDQ_MPU9SJfV-EhkPoq7ec3zOHKqHLlEE3BO2HgVEtKieJBFo2Ypg0BjcyZw-L4XMx0RK8DWpT5QveNLysVmuRYXeO194KHhb6hF1W7QxDIncOHZ4GCfQhc2bHppxh3STOQp7TEg19FgQ6BFXPhW_2k-HUQPbu3vSIWDOSm6QDbaw_cvelD1gOv26pqcW53mWdUqESwXCev0ShNkCvqzCh2b4zip8FclGdo7PQiW-2uX4bKvEeBFfvT6DV_vqHB56H3T5W9Hll6DT74bOfiu6wX2ntYBsDZDZuFEiq-tzZI15ZMsrJTI9h-xmgezVdg2Y3buS2TQIr-aWvcntkrBD1ww7sKoCZ1XgIBwvotMX0eXXQjehWzGPzAJvj7wZPn1dfJcxy55OppbZeLXkVCs5rc5zWkK6MmshvG5Nw8ugWvmfoapfTqr5X0PsSjpXBtf70dkBCmvzFKwFCkXEHLhcYUOOAovbVQbbvbF089aPEFux8puDwJdDuho2nkMDg5obEpKn4FLmA1F2iQtdemIGF0vnR7MmJqo2EVWHmOu4cQgZOYGMTBSceOJBTQHHUb42pQKg66bLlYFp7fbOWD6B8uZJmG13usv9oSlCuuldM6bxsCgn7uzsg2qRgQ5j-s-BjSNYDGWAqRUE7XTvvkYfGdl9LpUu_S9_I0NbU8frIVQv_K53dmZVbtes3A69s7c1mzNva557W-_0w-vc6IvXQn6NG10fBZQY47A5DPre3LQPyghuFhE8i-yF7w8fmDx6YSi42YPSzQrtT-son8uknX8Bui7dIQ=="
