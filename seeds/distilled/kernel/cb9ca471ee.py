import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32", "programs_1": "i32", "x_2": "*fp16", "x_3": "*u32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "sched4reg": True, "instrumentation_mode": "fpsan", "fpsan_homomorphic_casts": True}


@triton.jit
def kernel(x_0, programs_1, x_2, x_3):
    v0 = tl.full([], -0.25, tl.float32)
    v1 = tl.load(x_0 + tl.program_id(1))
    v2 = tl.minimum(v0, v1)
    v3 = v2.to(tl.float16, fp_downcast_rounding="rtz")
    if tl.program_id(1) >= programs_1:
        return
    v4 = -v3
    limit0 = tl.abs(v4)
    v5 = tl.clamp(v4, tl.zeros_like(limit0), limit0, tl.PropagateNan.ALL).to(tl.float16)
    v6 = tl.minimum(v3, v5)
    tl.assume(tl.program_id(0) >= 0)
    tl.store((x_2 + tl.program_id(1)).to(tl.int64).to(tl.pointer_type(tl.float16)), v6, eviction_policy="evict_first")
    v7 = tl.full([], 4, tl.uint32)
    tl.store(x_3 + 4 + tl.program_id(1), v7)


SPEC = "fe1706c2:eJy9k01u00AUx-0mbSUuwClATVq64ACcoGy6sSbjZ3tUz4w1H0noqoEVEgvbhUiIFUocJ4WqgJDYWvaaKyAhDsGyjFunDagLRCVkyfM0877mN__3fG_v0eP9_Tu2dQCCQWhZP_H3o1dzrF30sNPderFgmjoDJCLZPqlNqZAPspjXNlZIFjlFQybALz4AQ70QHC9yPC0JZ9VHiRhR5BAc3gfhhXxQZi70tF9McIiLhcQBuDsmtvrUxArwQsDK8dRh8ZkwqYSmwBRSJp1DuQuZF5mkXy7-TsCp-UQUEOxgJJWsju2W_fWHPI7fjOeYm3jEVJJa6dSLtrtxPMr6KNSQ3du6331wFI-nIUduktrL82_W3XwgiFLAykzwEDrTHpKQUdO_PLYsa4qGxjg_P8-4cEHEuYwQJsy38wi5rjGsTAbEU2ZRSCgrh6HJpaRxVIK4IGNzAJHJZVtnQjNFKDiNT3W10fiW7wdmcbjnSVCynOGAEwzl1EUKzSMuDdo-ZCESPlQLzVBIfAZumSMpDTVZnqlAcO0HDmEKfBDlKeY00gpchyJ5UE4Dc1CMJkNn6_Wspz0PxAWHVnmVvSqLIh7nlDBCNU3StYZUatmj00jwCPlIgcMQK2uc9SMkaat26uzGydpobhpgNZeJUIfGYyZAacHi-JkhSaSdh4D6Nba5ZnU3pv3RicnrC0Sl03k5kxiZC7aqCTFVxzMGdb0kbS9LtI5M1gyHiEZJut7spu3209-7qxbyCaVguOK60esLbSxDWus3XMg8FhcQJxsrwqj-TRj2fxKGGTAmG1WU16qolqqo_lRFdZMq3kGf1GNIhFS1QLorAunstqrLKmVVq2Nl0DbTiV6Zs7c7Kww3b8-wGa72JcP2rRhWf8nwlpO1vQRXg9lsuF1MVfwL1Kx1gA=="
