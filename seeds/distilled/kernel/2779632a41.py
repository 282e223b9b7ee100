import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"x_0": "*fp32", "x_1": "tensordesc<i64[64]>", "x_2": "*i64"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "maxnreg": 128, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(x_0, x_1, x_2):
    tl.assume(tl.program_id(0) >= 0)
    offsets0 = tl.program_id(0) * 128 + tl.arange(0, 128)
    v0 = tl.load(x_0 + offsets0)
    v1 = tl.sum(v0, 0)
    v2 = tl.where((v1 > -4.611686018427388e+18) & (v1 < 4.611686018427388e+18), v1, 0.0).to(tl.int64)
    v3 = x_1.load([0])
    v4 = tl.umulhi(v2, v3)
    v5 = v2 // tl.where((v4 == 0) | (v4 == -1), 3, v4)
    v6 = tl.reduce(v5, 0, combine_sum)
    tl.atomic_and(x_2 + tl.program_id(2), v6, sem="acq_rel")


SPEC = "e3b53409:eJylkrtu1EAUhsebS0FFQYNET7sEhBBNUvEEoUljzdrH9ij2jJlLdpVqkRASEgjProigoFp7nY2CAm9gjdtE4gnyKmG8N2WTFCCqOTNn5pw53_9_2N199Xpv756D9oFTiBH69PH35y-lp3z88kX7_YSqxO1inorWSRMKiUMQVZngHuUQnvd_AsWdGNwgdQMlCKPml8CUSHIILjsAHsSsawofOiqshi2ndfH98TD7epTHDPt6gAZ5kD7d0uf97BI9KrucSAnUFJzF0EbTZasqEltIDM_7COW4ZyN0dTVpakeYhu2qYNwHrlEpUuwRGjplin3fBqgQEQkkGgugAtpOYT_PJSqhZ3tIoS8c-0Zy4oPQTRJSWxqhM66oJAm483tmeTC_bE67dnFZEAiw6bEXMeKByX0s8XHKhB3-AIoY8xDqiaI4JiEFvy6xECoBUZ_JiDMVRi6hEkLgZhw1kW9yzrrC_PBYkiq7dxMs9k3eJKu3o57b_jbuqCAAPmVmf2-W3YypquzohIOvPPtPleiBM0ObafTuGMex25Azk32A1PVJIoxFSQQae0pIlph-dpR7WEg9aA1G5PmzTDt9e3Zmx_U4SSXj7kyxtWla71i9HpSMuhETsr4hXLUqHFrodnVdN-ef9dq-S60V-nlA6IL8aQy4qTodHI1sj_wQOGtAPlmAbEbZMdNXtRnqbe3oHctxrBIVR0QP1ufDDlprDY1ja2ZrNnKgBxvLzHqTWSG_OSe48Rfg6-YxtgHxXEz9TG9eoocLnPUKzryDBdyBdOb_7BbO-3OcNzBmC4rZEqLzX5YvRGLHvOV3s_C7ueX3Gw4fCUhK7L1xOcSF8FgKU7tvXVepVc_a1I3Rsz91Uhfo"
