import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "x_1": "*fp64", "stride0_2": "i32", "x_2": "*fp64", "x_3": "tensordesc<fp64[32, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, n0_1, x_1, stride0_2, x_2, x_3):
    v0 = tl.full([32, 32], 0.0, tl.float64)
    v7 = v0
    address0 = x_1 + tl.program_id(0) * 1488
    for i1 in tl.range(0, stop_0, 1, loop_unroll_factor=3):
        v3 = tl.make_tensor_descriptor(address0, [n0_1, 48], [48, 1], [32, 16]).load([0, i1 * 16])
        offsets1 = i1 * 16 + tl.arange(0, 16)
        v4 = tl.load(x_2 + tl.arange(0, 32)[:, None] * stride0_2 + offsets1[None, :])
        v5 = tl.trans(v4, (1, 0))
        v6 = tl.dot(v3, v5, v7, out_dtype=tl.float64)
        v7 = v6
    v8 = tl.full([32, 32], 0.0, tl.float64)
    v9 = tl.maximum(v7, v8)
    x_3.store([0, tl.program_id(0) * 32], v9)


SPEC = "564609fd:eJydlM1uGzcQx7mW7TjtxYf21iLqCxQrO-ihp5z6BOklQEHQXO6KyC65ILmW45PlW4GikFaOgd4K6GOl1IZSo0DRS7Hgng30CfIq6lBfltsEMII97BAkZ4a__8z8-Pz5d9-_ePGJh14yJViM0M3fZz-8HtMsIN82DvyfJiJLcIuoVO-9caY2JGJ6e-xsaogui4ScCMWi8i0T5ChmOExxmGkuhf1dE8ENP2VYHjMVxrJlhwE7yqKyT2NaTjRtsuCpu3uzvKtYGDNqcGhOyz-40EZlCROGGHCHExmw8s8wBa-4KRP4VNrkFFOijS57W553--Xnvc7ryzGVcJUI081RPgjTb57m9XqnPTwmccb6_tf-WeeyH0rVzR-tt7vo56EiImI9VPNG2oWk9k3KlObaQAr2WmXC8IQ5AsrYq7slSzdXMq3GmWhyYVhgN5CVN7GUKc6EknGMQ0KNVLW_Aq5JDGAwoRQnWWw4PsrCkClbhDExENlOHX2sU0Y5iQGmvXKXHK2Y08QWlCjFWYDaIxcc-xcjTUlMVK3q88ODbi_PvdxZnXxr_dqLy2nANFU8hSxwLEnQzWur3f3OO_RFIR1kbWzRUnyexxASZ_7giGg2Nw-9YQK66guE0P6AnIA1m828idO6CST9O7NRFjollIvIK1ISBGCgoW7y0KCRZkKzhrf4-95wjhcV7MRR1_kTv4Aq4JBtPt9kqb643fkHYk5XzJdHq-mdCPML9qoFPyzDUDOj7Z0qI9qUnDI7CIgh41RqKNJjNgRmEbPu4e6Na7DVVcyISxm7N6I-PGBwypQ8HwgfN1a0n8xp909w45fRQsE5zdtPf7XrCFVVlp3LwQL39ibur_5DuXwY4XKD8FCqgKkceR-Nuv4e1OghoKsHgYbWh7BLypNMQDFHAg79D7gtiNbQ99pOTVPJLGpi5y6CphgtHQ-UbGl7TWWSZrDGCdEv7cBtlueTRVY-Plhp46-0ObivzS6yi6QWwhTQ7Qm46-Y7S232693t8yVYDxX6lZDiVTI0MCi0myGBhBGzu-6qXm1nq_0bdHIGnUwMgDnrdHc3x9Heh8aRm6I8yZJu_nh9JH-0175OlUxJBM6wIMLCybcbjQsNr1in-_gd-mzVr9WqkqpFJS1LqFdHaF5BPW82e28BoY-vm2frunm2rJselM2Hxb_fUG0Q5vC-MHuoWgnTA_fgFnCUnc6_lZDjVQ=="
