import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*fp32", "n0_1": "i32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False, "sched4reg": True}


@triton.jit
def kernel(x_0, n0_1, x_1):
    v0 = tl.full([], 0.0, tl.float32)
    v1 = tl.full([], 1, tl.int1)
    v2 = tl.atomic_add(x_0 + 1 + tl.program_id(0), v0, v1, sem="relaxed", scope="sys")
    v3 = tl.broadcast_to(v2, [32])
    v4 = tl.full([32], 3.0, tl.float32)
    v5 = tl.maximum(v4, v0)
    v6 = v3 + v5
    tl.store(x_1 + tl.program_id(0) * 33 + tl.arange(0, 32), v6, tl.arange(0, 32) < n0_1)


SPEC = "e50c29e9:eJyNk7Fu1EAQhte5JAUdJQUSeQHkSygQJQVPEJo0qz17bK9i71o769wlVY4OGmwHIijJnc93EREBIdFads0jkFcJe4nvxAmBIhcee_75xzvf-PXu7ouXe3v3LLIPSkBIyK_7-dn70klc9uyp_WYmkoj2mYpx_XweomY-YKeM2EAo8KtLEKwXAvVi6iXIpWi-IhNc8yOg8gCUF8p-XbjQS_xqhk4A7hNT1nxryxR4ITiaevqo-s4FapVEIDTTxolG0oXqhxcbQxrIyFwqDrhDHYYaq5M1y_o5fHuSfjidOtKUMqGznORjL97ZTtNhccDCBEb2Y_s4_VNh5We8u8x_6prsOdMyMsbMdbN8rXXIiXVFHpR9xbUG0RRKhmCPewyhiMzJ8IQQMmYDE1xfXxdSuaDSEmPmcOFbZWy8TEAKDLinrcI0V9oqYWC8NBqhVtwFTE0CYjyxCPmiEqF5BLTV1MsXrbb-3Dc3Kj0PQWMzcQLJHajHLtNsGks0Qz-AImTKh3qWCBZyX4BblwzRDNX46UDJxA8oFxp8UPWFI6M40eDSiOF-c7nySJm2RghRqSA0p3QLdGQMIzzE4WhA7Y-TXuJ5oG5m1WmW_ZumqtLTWU9J5s45ZXnndp7Zo2zteJXE-iKzhLVzA2u-XDxKoizfWCjydTK8iJWMmc80UMFEbYSjG2CbS1FnY1jioZDiMKpM2sxWKkizzSvy8I4cZ_OdDZjw7RZpRv7FlEwQBILdsiULttnWAm5mtXS3_qbb_J9uPU1EMOfk1iuczZ9ket5Cbu4EedLaTDEwwEITFeD6ZgJzyKsbUI_n2urVWNi0-26CDjN9tpoR39k2yLsryJ83t5_S1IZ3-hsTA-Ru"
