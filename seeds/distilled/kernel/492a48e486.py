import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "tensordesc<i8[64, 32]>", "x_2": "*i1", "x_3": "*i8", "x_4": "*i8", "start_5": "i32", "stop_5": "i32", "n0_6": "i32", "x_6": "*i32"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "start_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit(noinline=True)
def function0(i1, x_2):
    v4 = tl.load(x_2 + tl.program_id(0))
    return v4


@triton.jit
def kernel(start_0, stop_0, x_1, x_2, x_3, x_4, start_5, stop_5, n0_6, x_6):
    v0 = tl.full([64, 16], -1, tl.int32)
    v16 = v0
    for i1 in tl.range(start_0, stop_0, 1, num_stages=3, loop_unroll_factor=3, warp_specialize=True):
        v3 = x_1.load([0, i1 * 32])
        v5 = function0(i1, x_2)
        if v5:
            v6 = tl.load(x_3 + tl.program_id(0), eviction_policy="evict_last")
            v8 = v6
        else:
            v7 = tl.load(x_4 + 4 + i1)
            v8 = v7
        v9 = v8.to(tl.int32)
        v10 = tl.broadcast_to(v9, [32, 16])
        v11 = v10.to(tl.int8)
        v12 = tl.dot(v3, v11, v16, out_dtype=tl.int32)
        v15 = v12
        for i13 in tl.range(start_5, stop_5, 1, num_stages=2, warp_specialize=True, disallow_acc_multi_buffer=True, disable_licm=True):
            v15 = v15
        v16 = v15
    tl.assume(n0_6 > 0)
    tl.assume(tl.program_id(0) >= 0)
    offsets1 = tl.program_id(0) * 16 + tl.arange(0, 16)
    tl.atomic_add(x_6 + tl.arange(0, 64)[:, None] * 32 + offsets1[None, :], v16, tl.arange(0, 64)[:, None] < n0_6, sem="acq_rel", scope="sys")


SPEC = "dc7bd21d:eJzNlk9v2zYYxiXbbdo0a3Mcdpn7AQbYSVsMOxQ97RN0l15UhqJsohKpkVSS5ZTkNmzYJLkztmts2U6WIlsxYNhNkM6575QvsNM-gfdS8j8kMbClPQw-iCZFvuSPz_s--vr588-_ePFi1TReEcGIaxhP__zrmx9GOLDRZ82NxrfHLPCsHSR8WTvRTalQi8h0pNtYIZkOPbTLBGmlvxCGtlxiOb7lBJJylv8qEaOK7hGLbxPhuHwnS2yyFbTSHnZxeixxm9iP9Ny3k7mCOC7BynLUXvobZVKJwCNMIQXLWR63Sfq748OqVpt78BN-m2ILI6lk2qmY5vnTvzthpzvCHKYipqLYiHt0cyN-th4eJNvIDcjRJ839sNtzuIji9elgZHyXCMRapGNUzYHU8XB24hMhqVQQP3sjAqaoR_TxhcpHAWtTpoidnc4HiL_4j_v5Aq_qW5dz3wqY4K5rOQgrLqp_2FQiF6hYCGPLC1xFra3AcYjIho6LFETOzjR6S_oEU-QCyfxUT9KoXIq9bIiREJTYxuGw2JnVeD2QGLlIGLk-20BvZN5ZLTqjThybxdHDuDJF8GP3zCYSC-rD1iyXIzuKq_ER_TR-Vg8vjA-HXEOXKh_uCFpsLYGzkEZaPDbNxIM7lq8Nw6j30S60xuOxeazvvQ1gG_VZs5kOpY8wZS1z6CPbhoaRyDZ1lDGQhEnSNMtnw0yKMxlDsqsvQcb1l3BKQWGf8Us9SPwioDHAbU4xyfo2UiiRHkBN4LQtkuldbyFJ8imo7NQlSMe09CaNHuygv0cEP-jtWs2fBiV-OPX5mpGVK-V5BwJDQACRht0-gHSj-BagaYbh4ewCRoxT5lJG8v2oE0bdfomwVr53YXx0iVtfb6tkl87ZGTN244QLm4hwKaxLcMIpmnACxoTVzqZ6nLyUn80FWrycne7Aw-KOI4mS2XKQxwED_bUYEJwynYkvGyIpIU9ldqbaggettqWTo0VE_gZzzw8gUSwPyVdZX2dNqllvzFk3KzPSaRpGte4RdaL4jtZeGN06TBjZ1hkxBb0fL-C9Xbz1f8Gb_Re8fQfE8k50s-vonpBtCgXUhZqoOW8uaLqSFTFLzLcXKK4sozhJ7hLmDSjWSoq1pRRhMfOdRNpniMn3T7HQ6KMFditZEalkt6KrgAR3uVtW0ejOPnjK8ZYAmuXAallW6-vRXT00ef1eUU-hc1V39mwOfWvTAtyp3qsc_AxOEIATIEVkPvOpBzOfWvv-Gp8CStAHk8R79azKNZ6VLves_F96Vn7Fsx5f51mPr3rWBxPPuj_z9Oh-9KB7ghT34DMAlBdG6xdGfSrivBTxxJo66xPhdszxeG5MHy8YU6nm2DBv7FAP6zOHqk8cqnODOjy7q3xpRc4X1T7Rdn5F24PJlY9kGy7JhVZC7BaURy31S8LvSeINEf4SPsLcRGLuk578Sh72WcN6Mr2Mh5lGD7nxZJob-v95rZ5PSngG-RH-A1z7k0Q="
