import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stop_0": "constexpr", "x_1": "*u8", "x_2": "tensordesc<fp8e4nv[32, 32]>", "x_3": "*u8", "x_4": "*u8", "x_5": "*fp32", "x_6": "tensordesc<fp16[64, 32]>"}
CONSTEXPRS = {"stop_0": 1}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, x_1, x_2, x_3, x_4, x_5, x_6):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v10 = v0
    for i1 in tl.range(start_0, stop_0, 1, num_stages=2):
        tl.assume(tl.program_id(0) >= 0)
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 16), 16), 16)
        v3 = tl.load(x_1 + tl.program_id(0) * 1024 + tl.program_id(1) * 2048 + offsets0[:, None] * 16 + offsets1[None, :], cache_modifier=".ca")
        v4 = x_2.load([0, i1 * 32])
        tl.assume(tl.program_id(0) >= 0)
        offsets2 = (tl.arange(0, 64)).to(tl.int64)
        offsets3 = (tl.arange(0, 1)).to(tl.int64)
        v5 = tl.load(x_3 + 1 + tl.program_id(0) * 192 + tl.program_id(1) * 384 + i1 * 768 + offsets2[:, None] * 3 + offsets3[None, :] * 3)
        offsets4 = i1 * 32 + tl.arange(0, 32)
        v6 = tl.load(x_4 + tl.program_id(1) * 32 + offsets4[:, None] + tl.arange(0, 1)[None, :], volatile=True)
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e4m3", None)
        v8 = tl.add(v10, v7, sanitize_overflow=False)
        offsets5 = tl.program_id(0) * 64 + tl.arange(0, 64)
        offsets6 = i1 * 32 + tl.arange(0, 32)
        v9 = tl.atomic_max(x_5 + tl.program_id(1) * 10256 + offsets5[:, None] * 80 + offsets6[None, :] * 2, v8, sem="release", scope="cta")
        v10 = v9
    v11 = v10.to(tl.float16)
    x_6.store([0, tl.program_id(0) * 32 + tl.program_id(1) * 64], v11)


SPEC = "fa911c5e:eJy1lr9v20YUx0nJcRxn8dICnSp36hRI_oW0Sz11zpAuWQ5n8igeTN4Rd0dLySR3a1EUEuW66Fr9shwbdoMARTeCXDpY_4L_lfSdKFGylaaBk8oDn3g6vnffz9fv8YenT7_97tmzVdPYJ4IRzzD-7o8-_eXUpcHXVaf-1Xb5pyELfVTDIpBLpzqUCleJjC8Jw3seQU6AnFBSztI_JGZU0RcE8QMiHI_Xkp5N9sJqfFbDB0SigAhEwvi1j5WgdUSZVAIxzvZt6sevsAc7kOOF0kU2YVz48bm0XGKHkMWlTMUva9UAWSHyuU3i1-PtoU-YwgrSZ3f_dAKoArnchz8RuNRCFpZKxu1CwRz52-3m0fGJxWErZqoVGVHXCTY3ot1S87B3gL2QdMqPyo3mccfhohWt5sst4-eewKxK2oZp9qVOaSWncCBJpYISknMRMkV9ouURKj0JmS6Z2MnZbIEE8994kM7pWXjlcR6gkAnuecjBluIi_sumMpMFWxbyQ09RtBc6DhHJwPGwgszJhUaDZEAsij0QPznTmzQZj1p-MrCwEJTYxveDcWWofNSXFvawMNIO3dzo60JmN83xzVY7isxIR82okGvw63HX49huRcXo9_BxtLvWvDbWBzVBx3X0oHBS7u5hScZhZRZuxj0fLCGPDPh0cR2iN_AZapu4IGo5zsNK3OPCJiIyzIEMsEVZ1RwE2LYhMHrSpY4y-pIwSSpmdi2bvfHBjAGpaxISCoOjCmoTGa3pRRLIo9GSMVqB7BdT_Sc_Ti5mQMZbkrMaXBB3HElguW-5nFok6dpYYXAzJOyBTFWSDEMGelcZIB6A-_Rhc7GTAZYSrCnTC-UKHlZdpM1QBW79zBZpV_CaTM4t7gchfEc-lvtJVy92Hln4sFNHld_6GWsQe7RmJFn2NI3j5vEFVGoJGoBJUMZkKRo4wWOyxQ6iUgnAfKaLcrlU6S1CcUYnu2yaMzKlnIw5IzODVHlzZyDr6zmQ8hSItsJNcaUPVp-Iu6BoeuYRrHMiXaTRgQq6L4jgWqiNqVBTBUbL5SR7XJq2ITtkBVFAtol_72X-Nd_bv1n4AR4u3pLMfLtk5szDZi5ZsTiR7CoemQ1jVFwwcfpuE6c3dB6SesCZ3vZRjJz8u5FjDWdz3sVFM5mlz5w8QbI8RlJ6G5J4AYfxNtMa_1c7Kc1QmLl7S4ut5D8oJB-BQnIHCicHHCYF9YimsTVHY3eBxanNFdJzgACR-3nfPyou3Vv-EdpPoNxSx3Nll2z4lUsIEEi6L2E4CS5l0hF6acvfHOql8XPg33YaIqwKQzFbEHMLxZcw30KYb1jBIYcOTGw4gXITPYmBVitayauJCvcPB_I5vDY890-ckFl6-MPvTrHiPox7H9db0YPZ4F65Nr6YOirNHGUsOGraBndzRxk32uA7HVWYOmrtPR111SjllnpSmFpq9OXaB86nrkPZ4nhK7-KnE-mCT8AItz3VkcQfCALdGLSTFg9Ix1LjebU99dZY-tGTUjquJ9HWaj047ur3sFb0UJOp7Ggyq4cnkJxp5WIAeDk30-ClRJBm6-G18cnCHJtANDOIE3Lt0m7WldumOdeUzTlud24A31w1clxXjUkLaC_Mr_mXg5vTSquzM6dOZWf0eSOdzvO2TqAfDJrEzeY_-3ARmA=="
