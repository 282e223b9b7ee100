import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*fp16", "x_1": "*fp16", "n0_2": "i32", "x_2": "*fp16", "x_3": "*fp16", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(x_0, x_1, n0_2, x_2, x_3, x_4):
    v0 = tl.load(x_0)
    limit0 = tl.abs(v0)
    v1 = tl.clamp(v0, tl.zeros_like(limit0), limit0).to(tl.float16)
    v2 = tl.load(x_1 + tl.program_id(0) + tl.program_id(2) * 2)
    v3 = tl.broadcast_to(v2, [512])
    offsets1 = tl.program_id(0) * 512 + tl.arange(0, 512)
    v4 = tl.load(x_2 + tl.program_id(2) * 8192 + offsets1, offsets1 < n0_2, float("-inf"))
    v5 = tl.reduce(tl.cat(v3, v4, can_reorder=True), None, combine_max)
    v6 = v1 - v5
    tl.store(x_3 + tl.program_id(0) + tl.program_id(2) * 2, v6)
    tl.assume(tl.program_id(0) >= 0)
    v7 = tl.load(x_4 + tl.program_id(2) * 2 + tl.arange(0, 2))
    tl.device_print("value", v7, hex=False)


SPEC = "f6ed5794:eJzFlM1u20YQx5eMnQB9geZQoH6BAorTBkhPRQ99gvSSy2JFDsmFyV1id2nJPcW-BeiBlNMAbY8mJSu1kbQI0CuxPOuQF8gpyGsoI1GyK38JzqUQiB2sZmd2fzP_ef7kyU8_P336hUN2QAmICXn-8cf6t1cRT78Pg_7j7zq_jkWW0B5Tqd54NTO1YSHozTcgWDcGGqQ0yDSXwv6tmeCG_wJU7oIKYtmzlQ_dLKxPemwXNE1BUcjqtwkzivcpF9ooKqTY8Xmy9Q-L8QQN4kxH1AchVVKfai8CP8MsERem_qsXptTLaCJ9qN_Oj2cJCMMMpm93_w1SvAWNZII_lUbcox7TRteHruNOvvzzMP_jZRlL5hcDMiiD9MGjPH9P7o96ihsDwlZKxtCp58t2XSX4En1ICClZH43pdFpJ5YPKRzplHhehO0qZ76NBKh3xwOBimDJkBH0MZzQ64lt90Dn-Aek81muVCcMToAuf5mxj4WtPerhQGQQajLZDL5LcA1v6zDBMDB5ncRUzFYIdZ4LFPBTgNyOmNeLQ9rWJlMzCCAEbCEHZU08maWbApwnTO7acw9w_6tPO78NuFgSg5iRcuwxum7rOX1ZezJK0GDgLUANCDk5TJVMWMgNUMGHHei9JAG_t2Wf5Eqx7PdiyyzS0cFtzLWDntoAd4q4F3KwAbm4A3JwDtp8B-MEK4I0zwI2dAR53FQKb9WcxuNNCKyYuKdxn5zA3zveR59YFnuQyS3Rc0iTT6XgmxYiJsPPug9OiLcglts6C7VCD0NBxLjAuJl9Pl5gL56yRJ1u3buXjTMzYYLeuMK90guq_DfFhG8aWSva0rcAPsblm8K8sRRnwOLaVNBFW4hsugoNSdOj2i6H2GCbF59kj_nAbC7a9UrDJD8S2d2sL9kbhNPKAKpiTBKzP5lIcdzYOjjF3lwtQRwnrn3hSeKgTgZ9usKDHOusaxTws9t3lIWdzf6T3cATuJTW6IFqpIC_u_kc5zf-pHHub0YTDHrvn0mD6HN08XNVN04Zu5mNpIYx7C2G4KIuvrp7f14E6F0V9rSTIGkm4VwhiPb7mBnzYpOIGes0aDVzL8tsLM2iep0V54sMu5qepQue8uLd_FEEfJ3n-CX6VoDM="
