import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<i32[64]>", "x_3": "*i1", "x_4": "tensordesc<i32[1, 1, 64]>", "y_4": "tensordesc<i32[1, 1, 64]>", "x_5": "*i32", "x_6": "*i32", "x_7": "*fp8e4nv", "n1_8": "i32", "x_8": "*fp32"}
ATTRS = {"x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "n1_8": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_sum(a, b):
    return a + b


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4, y_4, x_5, x_6, x_7, n1_8, x_8):
    address3 = x_8 + tl.program_id(0) * 32768 + tl.program_id(0) * 65536
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True):
        v1 = tl.full([128, 128], 0.0, tl.float32)
        v18 = v1
        address0 = x_3 + tl.program_id(0) + tl.program_id(1) * 2 + i0 * 4
        descriptor2 = tl.make_tensor_descriptor(x_7 + 16 + i0 * 65536, [256, 256], [256, 1], [128, 64])
        for i2 in tl.range(0, stop_1, 1, num_stages=3, warp_specialize=True):
            v4 = x_2.load([i2 * 64])
            v5 = tl.load(address0)
            if v5:
                address1 = x_4
            else:
                address1 = y_4
            v6 = tl.reshape(address1.load([0, 0, tl.program_id(1) * 64 + i0 * 128 + i2 * 512]), [64])
            v7 = tl.reduce(tl.cat(v4, v6, can_reorder=True), None, combine_sum)
            v8 = tl.atomic_cas(x_5 + tl.program_id(0) * 1 + tl.program_id(1) * 2 + tl.program_id(2) * 4 + i0 * 4 + i2 * 16, tl.full([], 0, tl.int32), v7, sem="relaxed")
            v9 = tl.load(x_6 + 1 + tl.program_id(1) + i0 * 2 + i2 * 8)
            v10 = tl.minimum(v8, v9)
            v11 = tl.broadcast_to(v10, [64, 128])
            v12 = v11.to(tl.float32)
            v13 = v12.to(tl.float8e4nv)
            v14 = tl.trans(v13, (1, 0))
            v15 = descriptor2.load([tl.program_id(1) * 128, i2 * 64])
            v16 = tl.permute(v15, (1, 0))
            v17 = tl.dot(v14, v16, v18, max_num_imprecise_acc=0)
            v18 = v17
        tl.make_tensor_descriptor(address3, [256, n1_8], [128, 1], [128, 128]).store([tl.program_id(1) * 128, 0], v18)
        address3 = address3 + tl.num_programs(0) * 65536


SPEC = "642976a7:eJylV8tu20YUHSpK4jgvJ90UaIu2P9BKsdsGXWnVL0g32RAjcigR4QszpG1lU9koUDQoCpJyDHTTRfWglDpwGhQouiOGWylAfyDLon_h3iFFiZJs5yXb4Gg4M_fec869d_zjvXvffHv__rqEHhBqEQOhz9f_ffR4qHgq_rpaqfw0sjxT3sHUYWtPxJC5uEFYPBRjxcUsjky8a1HSiJ8RC9cNImuOrHlMt63kD4Yt3dUfEtneJlQz7B3eV0nda8RdxVDiEVOaRN0Se59P91KiGURxZc19GP-pW8ylnkksF7twnGzaKon_0hw4VW7aJvxQp6krsoKZy-JOqSRN6HsdPzjsajb1_Ud9iq0G6aCy9MQhlOnMhaOSI-pZrm4SiMR2kqFnNXXLJSovRFd6bti2I3sWtQ1D1rDi2jT-W9UZNiAGGSuKbHqGq8t1T9MI5ZFmYBcOT44FUDJziKJjA-LmR2KTCMzQFZPvDYRNuXIwYAo2MC0nXX3zTtAJQhSKkd85HCo2RI0tNwilsKc5m3fCcXvc9vf629jwSLfyWaXtpwEG4e3CgkD6uRCuS3UYe2CCF0LnT-ehY-ryAhLE4a-By4W3xIUv45Is4hIpmFKdqGgKUHUZoDAsZQCFFwox_3p4rBKmUN0BP2TDxmoQltN1Qc1_id6PbKET5ibRDtVTP_rgOKnE6aOaPTazxxbqmyBS9hjBp9bDuzA8gQ8aCek2Ac3KdxFzsKJbDSlysKrCAPVZU9dcNGDEYqQi9VNcUUR2BdwsGO9FoGAdnAzEO-Jkx6OB0rR1hfCeil08dGwGSbJN-hBwg3DhdR0zkuSoJEcGwcKcLLxCXTDee0iovdfdle_8MsiwFlGPv-ezw5KkA-YDKajF_mEvw-Zi-Jte9QGZD5cA6Ql7GSjz4eZ8uBUXwEFzcE76NlUJ9c8EZgkQP4fDn6IhlVAZHefCm65KjudKTFfzox14yLamMeIyfh56ycizQGENC2DLgZzJK4kwY1BPGD92m9T2Gk1ZSLwBSn2q2KbjgdxlE7MHvCe0HwuAN3OAAbqNObycx4DrqvwuTeUXXHyJPniF_lAGM1rSXw2N25NSjjI6QQUJ_vOf9MYinHx8cq4Kk1H2lLGLUkh7mm7lcA7EhNyKpqkbpbNyix_DHrAn11vyTpNQMgN7UaylmVj3AcutolgnnyCeWkp4pyNJ4GUHpuBXgm-1uNtaXZ57Ado-ZYd_-IwS1VNEE0llSYCPy9OyUb60D5XVrIM92gUNHEGZVTAABH8sgYr6BLu2mfWSIFzLdgWXfxiSXbAJukBdRsyIEgPCUvtMsR0Sz0RcLm-kyA3gfExb00SeS5ELJX1RDKeWTNcmSTxP0CuZ3VMyND4vO7PhW2XoVC3SmRmKJFRae6cMzVlbRWUlQflbJOiXRVg_LWhE4BqZuqWbnhmE61MhrF1pA9ujOgXAxb0hCK-mb8Ia9NB18a6XTV-bNhoxf7Uwfz2MNOcu2bK201fX9obgqCUgjWFRBN3WBDeD8MZ83bhdC67vZ0yEEopYy7Ktltl3oWGz9mll5ObCZtDDR3kt4efWkoIopFwQ4_a8oaGTE2leTeLZsBqfKZCsrFSlxfKykQsmnEhoImLKhCC-ForMC5APWinw_B0K_Gp75Oe0x69yceRwvoB-s1HskqlKZqRtLJJ7c5U0QXJXtUEItwo3kc6NjQv7I910KIiPEfQ7XIU8uApNq0tw6_BZgWO441DiB7dFmi_Tmqx05AVqU04PUk5TSg8Epacyil7RKJYZRUVGx-0ZoeP2lM-DSTtn9E3rwfwyuUAt_C8ADizxys-49uz3rKp8N78YjtvpzRAovptTnLIh-EVJdnBKru__D_MgrHk="
