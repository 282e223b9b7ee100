import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "tensordesc<u64[32, 128]>", "stride0_2": "i32", "x_2": "*fp32", "n1_3": "i32", "x_3": "*fp32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, x_1, stride0_2, x_2, n1_3, x_3):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v8 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [96, 128], [stride0_2, 1], [32, 64])
    for i1 in tl.range(start_0, stop_0, 1, num_stages=2, warp_specialize=True):
        v3 = x_1.load([i1 * 32, 0])
        v4 = v3.to(tl.float32)
        v5 = tl.permute(v4, (1, 0))
        v6 = descriptor0.load([i1 * 32, tl.program_id(0) * 64])
        v7 = tl.dot(v5, v6, v8, input_precision="tf32x3")
        v8 = v7
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 8192, [128, n1_3], [64, 1], [128, 64]).store([0, 0], v8)


SPEC = "6b801cab:eJytlMtu20YUhoe2c2mfoIsu_AINKCnooiutCnSfbrKZjodDaRByhpgZWoo3VYRuChQFL4mAriWKVurAaVCg6I4gt_Yr9FXcM5R1cdsAQVBoMUdzOZfvP4c_Pnny9bdPn37qoGdMCRYg9MkPp9-8OqexR77quO5PKxGHeERUpI9eW1MbMmDaObc2NURXZUjGQrFB9ZYJchIw7EfYjzWXovlNE8ENP2NYnjLlB3JUFx47iQfVnAa0Wmk6ZN5j-_bd7VvF_IBRg31zVv3OhTYqDpkwxIA7HEqPVX_4EXjFQxnCT0VDTjEl2ugqP3Cc69EXeZLPzqmEp0SYNEPZwo963exq0k9eFKckiNncfeROktnclyrNHu7OU_RzoYgYsBwdOkttg9L6dcSU5tpAEvUbFQvDQ2YZKNOcx2LIhWFefbE7YNH-Pxk1e9AO3gVSRjgWSgYB9gk1UlV_elyTANBgQikO48BwfBL7PlN16QfEQOT60vLHOmKUkwBwNhf2keUVcBrWJSVKceahadlmht2XS01JQBRq5rzXXdpEdpuH7WaaZ5mTWSvJDnYQXs0uPaap4hEkhwNJvDQ7zObxl4-z46tJ8hf6rJSWvjZNOVK8Ta-AephbtUsPFSGIrV8ihI4XZAzWzc0NWtkGGAJct9qaHafUEaFcDJwyIp4HBir0kPsGLTUTmnWc9eo6RVsXKtnYCqGz776HShWHTCFne8qiNiJa0qHklNULjxhS6BDIFlDygNU27ROi2ZZWfREwYoNimyWaQwqLM6bki_kYd35ZrjWwhV-7qF67apocQtuQFkaVzBa29dLs6JYfbKaHE-itEromjA1Ls3tbtMfp0bSQymMqc1CpnwspnocVXP438Psbf30A_vkGeP0P4M5d4P0tcOd9wKuPB341eQ_xy023315tLnft395vLkawYOn7mhld76bmf9BquloHcXF3091Xk7a9QcTuRsQW5r6KFUg39yQo92DX-fm9-wfTVaRgyOzHa2n8Xnfc-xWmMoapJAYqmSTpg9nbPblgsBRL0od7Y7FVqVmrtLCFrCXKAVerUA4j8Z8CoY8WCArYCtS_1Se_Pv4QgeoPE8izgdcCNXflmC5EB_c2AvQ3_Ht3-fdRs_bR1MA_-Rsb0tTv"
