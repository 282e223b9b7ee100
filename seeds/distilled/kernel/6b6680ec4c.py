import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"step_0": "constexpr", "stop_0": "i32", "n0_1": "i32", "x_1": "*i32", "x_2": "tensordesc<fp8e4b15[1, 32]>", "x_3": "*fp8e4b15", "x_4": "*fp64"}
CONSTEXPRS = {"step_0": 1}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(step_0, stop_0, n0_1, x_1, x_2, x_3, x_4):
    v0 = tl.full([32, 64], 0.0, tl.float64)
    v11 = v0
    for i1 in tl.range(0, stop_0, step_0, flatten=True, warp_specialize=True):
        offsets0 = (tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)) % n0_1
        v3 = tl.load(x_1 + tl.program_id(1) * 93 + offsets0 * 3)
        v4 = x_2.gather(tl.program_id(1) * 32 + (v3 & 31), i1 * 32)
        offsets1 = tl.program_id(1) * 32 + i1 * 96 + tl.arange(0, 32)
        v5 = tl.load(x_3 + offsets1[:, None] * 64 + tl.arange(0, 64)[None, :], offsets1[:, None] < 288, 1.0)
        v6 = v4.to(tl.float32)
        v7 = v6.to(tl.float64)
        v8 = v5.to(tl.float32)
        v9 = v8.to(tl.float64)
        v10 = tl.dot(v7, v9, v11, out_dtype=tl.float64)
        v11 = v10
    offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
    offsets3 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
    tl.store(x_4 + 1 + tl.program_id(1) * 7184 + offsets2[:, None] * 3 + offsets3[None, :] * 112, v11)


SPEC = "de2eaae1:eJyllE9v40QYxsebdv90L3tDQqCNxB2StiDEqSfEByiXldB0Oh7H1toea2bcVL3Q7g0JodhZKriBYsfp0lXZFRLiZo0lbvkKlbjyJZZ3kthJt12tAEeKx6_nz-vf8-j5Znf38y8fPdqw0GMmQuYjNPjzb_v7CY1t8ll3s_PtWRgHuE9EJNeemaFUpMfk-sSMqSKyLAJyGArWK39lIdn3GXYi7MTS46F-IUnoKe-IYX7AhOPzvs5tth_3yhH1aXkmqcvsbbP25WKtYI7PqMKOOip_80KpRBywUBEF2-GA26z83YlgV-zyAH4icj2KKZFKlkOrZU3P4-FgeDqhHJaSUCUpSjMn-mQ7be8MTvID4sds1Pmwczw4HTlcJOn95nWCvssFCXtsiFrWWJojqX4WMSE9qaAF_VzEofICZggIpc-XjyyqJnHoeqFi9mqdR9UKsvKlz3mE41Bw38cOoYqL8g_bk8QHMJhQioPYVx7ejx2HCV04PlFwcnVh6GMZMeoRH2BW52aRoeV7NNAFJUJ4zEZPxqYV3Hk6lpT4RFjVyNvaHJs-lsXWrJgM09RKzWiQ3moQ_HCa-ZzYSdqavUrag0vULvrCM23oHPpm3WyfSDYbbpV5ALLKpwiujBzC6BVcZ0ZqF0B2rJwLm4kEFTIi1At7rSIitg0DlEvXcxQaSxZKBhNnSFHBDg1pmTwsQHjPZjJp5eab4IyvELqoyS6mVRdL1LPZ-rwPN8wdRzIldaNJNaYu9yjTmU0UAQfCoTmw6LHqLA6BaS8E4QpwmPm4qgaqCyIl2E_qC-UKHvdcbLbrgTbjxcaZ4H2pc2b3WCfrCxI9pzyIYniFAyIf68zMK59kYQd3awUeagN3dIi7P47nUpvnqfWOnndW6bIcnL6A76HCi8AkuEeUCxzTtXTiRJ-y7f3ux2m7nbQu0bumaZdLVb0mE5pLZNUStVF7IRF6ZS0l-qsZdstaJetmlbrWG9RKv96r5Ur3rFovuK5Qn0RcQhQcLMA3tBv7Vuc-I-ZYbPpEM7JVYf4xUWgEPWVHTPATALdZg2twTD_6STcnVNUQeoJeUqsNJBeeXl-FtwPO_uBmZGiJbK9BhpbI0AqyucFTZP1ndlOrvdPQ21ml97rb9VvcfoV25nhhTfr_WVxfsbgx9Y0WhwN9X-fcGPXnrhFp67pIXyA9a6yqjMMzE9tJetvEz9amMfTa8XFTvlOnUju5vVK-W8_eSdZXyveWMX7XlEc2h-pGUx3euXfr5BeI2Bgiligmq-NBsnEKuLlgg-T-JXq_dkO1mnMzKwzrfBteibfyuhGs61H3YG6ExgC1IeZGsBojrNigFc1tMETT9x7869R7Y9ZdMcJbk20iXVDPh7k36m0U3q4VnlGe7narRYAZeQf_AJ8-prE="
