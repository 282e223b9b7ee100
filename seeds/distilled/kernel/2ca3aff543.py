import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32", "n0_3": "i32", "n1_3": "constexpr", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp32"}
CONSTEXPRS = {"n1_3": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, n1_3, x_3, x_4, x_5):
    v0 = tl.full([8], 0.0, tl.float32)
    v13 = v0
    address0 = x_1 + tl.arange(0, 8)[:, None] * 128 + tl.arange(0, 128)[None, :]
    address3 = x_4
    for i1 in tl.range(0, stop_0, 1, num_stages=3, flatten=True, warp_specialize=True):
        v3 = tl.load(address0)
        v4 = v3.to(tl.int1)
        tl.assume(tl.program_id(0) >= 0)
        offsets1 = i1 * 128 + tl.arange(0, 128)
        v5 = tl.load(x_2 + tl.arange(0, 8)[:, None] * 1024 + offsets1[None, :])
        offsets2 = (i1 * 128 + tl.arange(0, 128)) % n1_3
        v6 = tl.load(x_3 + tl.arange(0, 8)[:, None] + offsets2[None, :] * 6, tl.arange(0, 8)[:, None] < n0_3, v5, cache_modifier=".cg")
        v7 = v5 + v6
        v8 = tl.make_tensor_descriptor(address3, [64, 8], [8, 1], [8, 8]).load([i1 * 8, 0])
        v9 = tl.dot(v8, v7, v6, input_precision="ieee")
        v10 = tl.where(v4, v7, v9)
        v11 = tl.reduce(v10, 1, combine_min)
        v12 = tl.minimum(v13, v11, tl.PropagateNan.ALL)
        v13 = v12
        address0 = address0 + 1024
    tl.store(x_5 + tl.arange(0, 8), v13)


SPEC = "aed57e2a:eJy1lr1v3DYUwCV_nBUnATp3aYfOwTluhnbq1P4D6dAsBC09SYQlUiAlnxN0sJupQAucdKmBduxJJ9ux4TYIUHQTpNWeu-VfSR9P9-GPxEYS5A64oz6oR_5-fHz6-eHDb79_9GjVNDZBcggM44cfvxv-duiz6GvP3f7qQfeXA56EpEdlpKxD3VQx9UAt_AWcbgRA3Ii4iWKCN38rylnMngARWyDdQPTqwoGNxKuOenQLFIlAEkiqlyGNJdsmjKtYEi74psPCT17QAHsQN0iUTxzgQobVsbJ9cBKM4jMeV897XkTshITCgerluHsSAo9pjOHbs_-4EY6C-CLEr4x8ZhObqlhVA9M0z_47HfQHe_u2wK6Ux2lmZLkbrd9Prf5usUWDBIbde92d_t7QFTLN7k6vpsavhaTcg4FhmYc4DcVUjIHrY5nwmIWgoci4PpofQnT-SETNfsL1JMCpz1FcfBEIEZGESxEExKV2LGT1r8NUC4PaNgmTIGZkI3FdkHXpBjTGyM2JFkJUBDajASJvjnQn7SNgdliXNpWSgWPsjnRw0n02UjYNqLSaIcMZDbLMzHSrny1MJ_nHXh4I6qTZYnsms053-q-Mz8qeZDpmXeAgYT3foAqKEBWrZwZ-crqNrdf4OdDafcTUrWbNtaoQ0gGZGWapImoz7pllRB0HG0ahfObGxkgBV7Bmtv9dsxjDNErY1oyVHkeJqpkDKjvd0ZchGsc-WzJOpownN9cnc-jjHvVRD_-IcF0FeHlk-4LZUOcOjWmhQuRcIBYP6oOEI0mPo6ASV5Oe5QxjU1KlcKnh42NfisTziVbpoZHRRGouRU_Vx7YIowSPSUjVZp2Pl-3ucJus_T5qFY7Rnn1u1G3wpqmq_l6u12iaLWV_sjU93XRxBxfhRMfytTrMuYrTnZkL86O5QOYzGdg-Z-OKi-ajuKinLpr3dXH_ehct9c6cerr8yvjiXbEvzLGfLb6egDeNG8B3zamAy-A75gy72fkA6PNt6AL-3GUc3k6_uUL_pkwowPGgm2v04-Za3pM0epOT4T3bw_DIv9S_hMbG05x3yfp0z-qM96ycr81PmeNT6HL9gstOPZ5HK3KIgNNsZe4xW-7sluoxFpzHYYX5dYJ0bMki3HNJK92a3mxhpn2qJ-8LFdeX3Btz99ZMvfHmjHvvRPvGmvm2rkuyd9rw9iOhsEJvTU1f3eiOAqB6mETPyxjioPMnIIVOmy8vps2CUc8eNwHuCNzEbs2BD6yVzk8HkcQipV8QcgYAz7GmJVjTaIwZjBKKng8S0mz1XLellVt6_zuUWPttICHjaXZ7VotXnx5sAkQEXxpUjfyZMkd2gmUu1M8r8W4WJmGa3Zn2yBZu7x5HUkTUw6iEU443pnf2kKqQ0E_vatcTxU3rdjAtbIOLda3N4_TmNL6kM53ZTCcyBx_qEl-tMFIrsjmfsjcm6L7y0WOArbdukQ8uuLaaNlhTo-b-_5-3fP8="
