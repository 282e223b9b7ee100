import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"n1_0": "constexpr", "x_0": "*i1", "stride1_1": "i32", "x_1": "*i1", "n0_2": "i32", "n1_2": "i32", "x_2": "*i32", "start_3": "i32", "step_3": "constexpr", "x_4": "*i32", "x_5": "tensordesc<i8[4, 32]>"}
CONSTEXPRS = {"n1_0": 1, "step_3": 1}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "n1_2": {"tt.divisibility": 16}, "start_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def function2(n1_0, x_0, stride1_1, x_1, n0_2, n1_2, x_2, start_3, step_3, x_4):
    for i0 in tl.range(0, 3, 1, num_stages=2, loop_unroll_factor=3):
        offsets0 = i0 * 4 + tl.arange(0, 4)
        v1 = tl.load(x_0 + offsets0[:, None] + tl.arange(0, 1)[None, :] * 12, tl.arange(0, 1)[None, :] < n1_0, 1)
        v2 = tl.load(x_1 + i0 * 4 + tl.arange(0, 4)[:, None] + tl.arange(0, 1)[None, :] * stride1_1, tl.arange(0, 1)[None, :] < 1, v1)
        tl.assume(n0_2 > 0)
        tl.assume(n1_2 > 0)
        tl.assume(tl.program_id(0) >= 0)
        v3 = tl.load(x_2 + i0 * 100 + tl.arange(0, 4)[:, None] * 33 + tl.arange(0, 32)[None, :], (tl.arange(0, 4)[:, None] < n0_2) & (tl.arange(0, 32)[None, :] < n1_2) & v2, 0)
        v4 = tl.full([32, 32], 0, tl.int8)
        v10, v11 = v3, v4
        for i5 in tl.range(start_3, 3, step_3, warp_specialize=True):
            v8 = tl.full([4, 32], 0, tl.int32)
            v9 = tl.full([32, 32], 0, tl.int8)
            v10, v11 = v8, v9
        offsets1 = i0 * 32 + tl.arange(0, 32)
        tl.store(x_4 + 16 + tl.arange(0, 4)[:, None] * 95 + offsets1[None, :], v10, offsets1[None, :] < 95)
    return


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def kernel(n1_0, x_0, stride1_1, x_1, n0_2, n1_2, x_2, start_3, step_3, x_4, x_5):
    function2(n1_0, x_0, stride1_1, x_1, n0_2, n1_2, x_2, start_3, step_3, x_4)
    v12 = tl.full([4, 32], 0, tl.int8)
    v13 = tl.associative_scan(v12, 0, combine_max)
    x_5.store([0, 0], v13)


SPEC = "98ec9b80:eJy9ls9u2zYcx8lY3dosBQrsBVwMu-1gJxsQ7AH2BN2lF4KRKJuoTAqkFAc7JSkwoECBSXJmYMcukpUUKZLttptBXbdXyKtkpGxZkf-0Q7HtIpEUTf74_fD7-_nVs2ffff_8-TYEL4hgxAPAevXg6c-5HTr42_3Oj5csHKAhFr603pqmDHCPyGk-wEdMkN70hjB84BHk-sgNJeWs-E1iRgP6A0H8kAjX40OVOeQg7E1HEEIwis7GqY09L4pOLhinzKOMqON4FMXjc5eLKHqdCcx6ZARacKK3C6it3vpESCoDwgL1ToQsoANiQhGBuqq7xL_f4766F_HW7x7nPgqZ4J6HXGwHXLT-cKjUkfAhwraNBqEXUHQQui4RKnc9HOj91LU5PJI-sSn29KnUlfmRObJH7YEJPE5Ack73dqPxOPU4duIEJr_SbmLB6BZ8kQ8FLRfK9M5kD2QDLYs8A1roFB_p1t3dHbg0UvX1qTvTRbMLMi4cIhIIculjm7IezH3sOLoBMtmnbgAmkjBJOnD27sKs1ATk5MhIJZMdmMtAUIfIBO5kRqFyZ3BdyTSfWFzXupXT1dVQvxB3XUkCqS5C1qcsII6a2H1ObaJSBwf4wudSoz4kmYdFj6jLkGmNekzPyzlDB1gSldtYCGpGsJThQC99HfQFD3t9ZFbsaa0n87VTwYdSZcTpkW46wPLFO5sP_FB_QqanUjNvmrrU81TGgz4Rb7qnKeuiztlE6iuFBSwMiPMj1PllMgOpQeyoRZxFMZ1GFaWtOaUYrmJKTew1KrBAdfdfobLuobJqVNYyKrWMqtiAqmigyuRA3_T_nVORmyfCATi9nMXbRd2KlqXmtLoNWrNQG6hapcESqx1v3YIvP4IVXGUF4Aor2GDVhRWzZVat9oLVU1izcv4lW21gVVSsihVWxT9h1SlZbcRW3DS6htkaw3VepqyDdiuErdJwxoOLoXblwd2Kqun_Bb-ag1Ul2AubM60qC-LE0j7cT9rt6CQ7xF5I3nSOo7IUJMl2xT35bD4paVk_rakPWl49Furt31MrilrvRtUoNlaN6ZqqMf2YqlE0q0YFEJ7mZWRor1IPlOpNTFj14CytxaNR8mBWaZJPFsJ8WglzX9KH1eeGpvcmPFqjefLw0VhfZi5IFG_fgnZls2JmM1hbrL2wGFybDuFmi83T4ZP1FntSp0O0sBiC76lcK-lwyWJNYzlms81JcNVYm5Pghexr5p5ufSgRnmgvfN30wutiFkqZ5KIGmZ2SzDI5fQ-YXvMoTh7Pv8c7LzUFKkEuiNZdZ_CJHWp6-i9JNL7RQtiC-hommhN9fAs-N-fscxkUNdqS6ajKmqNNBW76gbq2OVdada5sz0Ga7TZzufIINhsgExAw4n1Tl4f9P48X0o3M9W9D_dQa_g1_67hO"
