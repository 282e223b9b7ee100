import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*u8", "n0_1": "i32", "x_1": "*fp8e5", "x_2": "*u8", "x_3": "*u8", "n0_4": "i32", "x_4": "*fp32", "x_5": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n0_1, x_1, x_2, x_3, n0_4, x_4, x_5):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v9 = v0
    address2 = x_1 + 16
    for i1 in tl.range(1, 7, 3, flatten=True):
        offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
        offsets1 = tl.max_contiguous(tl.multiple_of(tl.program_id(0) * 16 + tl.arange(0, 16), 16), 16)
        v3 = tl.load(x_0 + offsets0[:, None] * 48 + offsets1[None, :])
        v4 = tl.reshape(tl.make_tensor_descriptor(address2, [1, n0_1, 672], [21360, 688, 1], [1, 32, 32]).load([0, 0, tl.program_id(0) * 32 + i1 * 96]), [32, 32])
        offsets3 = (tl.arange(0, 64)).to(tl.int64)
        offsets4 = (i1 + tl.arange(0, 1)).to(tl.int64)
        v5 = tl.load(x_2 + offsets3[:, None] * 8 + offsets4[None, :])
        offsets5 = (tl.arange(0, 32)).to(tl.int64)
        offsets6 = (tl.program_id(0) + tl.arange(0, 1)).to(tl.int64)
        v6 = tl.load(x_3 + 16 + i1 * 96 + offsets5[:, None] * 0 + offsets6[None, :])
        v7 = tl.dot_scaled(v3, v5, "e2m1", v4, v6, "e5m2", None)
        v8 = v9 + v7
        v9 = v8
    v10 = tl.make_tensor_descriptor(x_4, [n0_4], [1], [32]).load([0])
    v11 = tl.expand_dims(v10, 0)
    v12 = v9 + v11
    tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 2048, [64, 32], [32, 1], [64, 32]).store([0, 0], v12)


SPEC = "4048792e:eJytljFv4zYUxyk7d_HlMmRrhwLnA7p0KezkAhw6Zepe9LrcwjASZQuRSIGkkuCmpB2Ktoslpwa6FbUdx3c5JO3WTaBmf4V-hH6F9NGyZTvx9QIkk55AiXz8_f98jz-9evX1d69fr1lonwpGfYR-2K38--u5HTnkq3qt9uOQRQE-JCKUK29NKBVpUJmem9hWRKaDgBwxQRvpFWVkz6fYDbEbSY-z7E9JmKe8NxTzAypcnx_qvkP3okbaLlvW6Jsv2q1O59zmDCZlKk5Q0nPDrc1kp9o66R8QP6Ld2pe141an63IRJ0-K4Rj90heENWjbWi2_FxFTXkBNakLpi9krDeffeKjnd_CXz3mIIya472OX2IqL9G_Hk8SHPDGxbRxEvvLwXuS6VOiB6xOlKMsuDQwsQ2p7xIe96Qvzk9m479mBHthECI866DhuJ4mVdL2tzVZSKlLvdHo-J06clJM_opfJzkbrH1QdHArPTK77kA2tWePHVtoPgJs83UAI9cgRRNb19fXQsGzC5mtpEdbTPhcOFQmyBjIktsca1iAkjgMB6sum5yp0JimTtG7lT1hjjAsN6BEsrGSyUxtIJTyHymQ8SEN5CgujyynByYfZ5Qzp-HN9cQgPzF1XUiX1md3knk11zyGKgNywWN8nokH1MGJArMGoowec4T0iaYFLD4iUUQCzXaqm4FGjiT2maAPInzVN5GQ9wQ-lfm_zIIzgHQdE7uueGUxPuke49ttZLhVgHa0jnS-dZWna6lxCmrbwQtAY5_RXkr4bvqTbSbUKAnxm8mlyqfRyJayJElWEdgslrJkS1pwStwTYyAWwlguwUQjwbFT6vZBgVLq6jwjnEcup3ZBDBmDviRy3NMgufEpMxths0epC_r03VPDve6yG66dn0ibw57PMWBqA16fAc5Kjb0Odz58zn9j8UW5za4nN00W4sE0rh3u9APduNrfuavPVgnHlHoSzBa5DehRyZn7L2WZLrJ7d3er6I1bfnLd6ydKz5TM9h_7xGH11GfqJr3smsQl-6yGqzMYN_OimyavlAj-aw797E7--D_5lleYB8W8t4L-axz92_luHK2wOCwURVovKf1peefT4ZyhLoWpWu35T9uhmUL-CAAPMfQk9R3ApdVeYoe1gc2iGxvPAyZyGmKjSUMwGxNxA-R20rQjaFlGwvaFLpILcVVObFgo6xUmlyCYprR4ft-LKktq4ln8Um8r4yYcq46Q5taeuaS-Y5vojbejWuYyfT30RT2zRfriydx5yCfeQg2kjWqhzaLHOvZjWuefTOvdiKveYyue6mC1X-x2oT5iDHS-QcfJ0AtiqxmsnAMaTqIC_PoP_5CnA71zNoYf7iaCteH0Z8ixHPndaP4A9_b8-dOeLQLU4otWpFqPKQ94EFhsNMmdqewHy6FOUTfq3KWit_wBCb6j7"
