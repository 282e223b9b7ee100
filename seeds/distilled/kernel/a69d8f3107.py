import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp32", "n0_2": "i32", "x_2": "*bf16", "n0_3": "i32", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp32", "x_6": "*i32", "n0_7": "constexpr", "x_7": "*fp32", "x_8": "tensordesc<fp16[128, 64]>"}
CONSTEXPRS = {"n0_7": 1}
ATTRS = {"start_0": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "maxnreg": 232, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, stop_0, n0_1, stride0_1, x_1, n0_2, x_2, n0_3, x_3, x_4, x_5, x_6, n0_7, x_7, x_8):
    v0 = tl.full([128, 64], 0.0, tl.float32)
    v7 = v0
    address0 = x_1
    descriptor1 = tl.make_tensor_descriptor(x_2, [n0_2, 64], [64, 1], [64, 64])
    for i1 in tl.range(start_0, stop_0, 1, num_stages=4, warp_specialize=True):
        v3 = tl.make_tensor_descriptor(address0, [n0_1, 1088], [stride0_1, 1], [128, 64]).load([0, i1 * 64])
        v4 = descriptor1.load([i1 * 64, 0])
        v5 = v4.to(tl.float32)
        v6 = tl.dot(v3, v5, v7, input_precision="tf32x3")
        v7 = v6
    v8 = tl.make_tensor_descriptor(x_3, [n0_3], [1], [64], padding_option="nan").load([0])
    v9 = tl.expand_dims(v8, 0)
    v10 = tl.load(x_4)
    v11 = tl.make_tensor_descriptor(x_5, [1, 64], [80, 1], [1, 64], padding_option="nan").load([0, 0])
    v12 = v10 + v11
    v13 = tl.load(x_6 + tl.arange(0, 1))
    offsets2 = (v13 & 0)
    v14 = tl.load(x_7 + offsets2[:, None] * 64 + tl.arange(0, 64)[None, :], offsets2[:, None] < n0_7, float("-inf"))
    v15 = tl.add(v12, v14, sanitize_overflow=False)
    v16 = v9 * v15
    v17 = v7 + v16
    v18 = tl.full([128, 64], 0.0, tl.float32)
    v19 = tl.maximum(v17, v18)
    v20 = tl.abs(v19)
    v21 = v20.to(tl.float16)
    x_8.store([0, 0], v21)


SPEC = "819b9e17:eJytlz1v20YYx4-J8_5m56UF0sUFuraQrTQJOmnq3CFdsrBn8igRIe-IO9J2ssRypxYoQFJpgM6iRDux4TQoUHQqS6520A9QZO5H6OY-R4qiFMuObAQGzDN5r7___3me8w8PHnz97cOHFxX0iHBKLIT-W_7z9s-x5un4q_u1HzepZ6srmDti5oVsChc3iVBiG69STpq7_74iFC9ZRDUc1fCEyWj2q8DUdM0nRGXLhBsWW0l7Olnymsmm0FpEvwPjkteDYZwYFtFc1XCfJL-ZVLjcswl1sQszqTbTSfK74cCEaovZ8MOdlqmpGhauSDqKouxF2x3_HzT3fENjMBhTNwhRGBlOfTHcXWv47d4ytjzSrX1RW_Ofdw3Gg_Bc9T1AP_U4pk3SQXPKC4dwYQoXlk-3uUdd0ybyvNzNNjzaMqlL9HSr-kCc0b-Yk40AmnltMeaoHuXMslQDay7jyR-6KbAFPFSsaartWa6pLnmGQXgaGxZ2YeV0R7JWhUM0E1vAMNuSgyQpy9TsNNYw5ybR0Xqc70ytPesLDVuYo6xr1hf7ciPVy7n8ZdAJQyWULT88VR3-2fMdnQiNmw5sTrUY1oPw9Ai7t-iTmEnwwk3jFW7m--vBgUhd6dmgrXiGEGpEeBVa-_v7yqbUuwU4a_vD5kISCwdrJm0qsYN1HRqoJ1qm4aK-IFSQBaV41pRefiIUk1UpgQh323szDTgmN2GbIbRlD-Lkq6Kdkvygd7ZTSZEPyLZW4KEywxDEFWmlYF9rMVMjaaRjF_eEDYr0AFWTZPK0S1iQIeVsyyJYblmVZ0RdOED0hHD2fURr6kIJebedU94sFh75AFvOv3RX1YVf-oXSOd436NRnjbRYO0uTxJ-gxEwYLRkLd8PGkUKgSUKgSoj5DyHE3sx8pcPxVEinU0GXCxcqpAdUSA9RYV2qsFjBni9hLw5hS4JvkHIepcUSWSZhRzJ_BOGZgdcbjWBmTWYHncHbs1UEdE6fObW-6XCIRZnY-q5RX1ytv4Tg9SB4sQsmW_ODsxPEO19MEkjtPpqgXS5aBwDmmnVAs0qyv_96j1AHBAqeluoEA3E6Hy5CNhwmIJsvl_IcFKNLMc21qJdaPC2VqI_ZfnctHc5WKPGSrDqY6qpu2iIILwzQK43g_DqQMQWKxWPK6GM7AX2igu3Fopefoz2CaI9xnXD_UJjvQPRLhv4xEL5j70NTS7rpUUjnTQp0YywE1DiR7rgtzrxmS5XUm1AEtjVmOx4ooNpYPEojKUfSBox3xjAqZebIJmeOS0OMgOjjY7ovOSphzE6ZMJQqXXxzHEdOjXOyCSWqL8dQfTeGqgunCMLLQzzhxUvtCQa7kpfKQAF6t6eEVngtQMeOXOVEkXskp5Fcmk1lu_4g7CPOVsThJrxbkpV0lDKh5tVrAO5qFb9X3qJPp2OHRgxXYAyRcuJSpRwsVCchOk2dOj7bLJa_VQy5h-hNUosk4Ym8I8O0rLTH3BYY-XOTGnl-vVfmV6XMr_fG3N4Yq3KF269Vbr98dej2DcOjmrxig-s38ouoYz0Owtmq84VrY6FRTDZX1cbw3OxYh5H79_VD79_yvwbT9uwgvDEy09z19rbDmYObUFJViOM0X3AJKsLNkav6DVmjB6X7lnwPlyP5_mZ7A5hT6RK5kVcj-RAuw5z4wa236EaZBrPSldnJ0-DUF9i1yW48PF7H85qMuvsjCi_c3ZtHWRl4nRxeQ5GPxPf_B--oFOg="
