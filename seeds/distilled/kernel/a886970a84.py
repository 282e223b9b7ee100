import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "stop_2": "i32", "x_3": "*bf16", "n0_4": "i32", "n1_4": "i32", "x_4": "*bf16", "stride0_5": "i32", "x_5": "*fp16"}
ATTRS = {"x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, stop_1, stop_2, x_3, n0_4, n1_4, x_4, stride0_5, x_5):
    descriptor0 = tl.make_tensor_descriptor(x_3, [384, 256], [256, 1], [32, 64])
    descriptor1 = tl.make_tensor_descriptor(x_4, [n0_4, n1_4], [40, 1], [32, 64], padding_option="nan")
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), warp_specialize=True):
        for i1 in range(0, stop_1, 1):
            v2 = tl.full([64, 64], 0.0, tl.float32)
            v10 = v2
            for i3 in tl.range(0, stop_2, 1, flatten=True):
                v5 = descriptor0.load([i0 * 32 + i1 * 128, tl.program_id(0) * 64 + i3 * 128])
                v6 = tl.permute(v5, (1, 0))
                v7 = descriptor1.load([i1 * 32, 0])
                v8 = tl.dot(v6, v7)
                v9 = v10 + v8
                v10 = v9
            v11 = tl.sqrt_rn(tl.abs(v2))
            v12 = v10 + v11
            v13 = v12.to(tl.float16)
            tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 4096 + i0 * 8192 + i1 * 32768, [64, 64], [stride0_5, 1], [64, 64]).store([0, 0], v13)


SPEC = "912a199c:eJy9VM2P20QUH2fT7nbbSkhc-UhvHBBK9gOJnnziLyiXXkYTe5yMcGbMzLi76qUJPSA4QOwlkTjHiXeXRSncuFnja8OZUyX-Bf6BMGNvnCwFWtGCL_M89pv3fh9vvrx37-NP7t_ftcCnmFPsA7DzfvD7KHVCF939qPnFGQ178AjxQNTPTSgk6mCRnZrYkUhkaQ8dU4472RNMUdvH0AugFwrCaP6jQJRI8hBD9gBzz2dH2dTF7bCTndQsa7E9PxlG44nH-HD41ZQj2sEnoG6dB5gLIiSmMr_gIZWkh3VZFuSnIe0SKrGbb7byk89YAEPKme9DDzmS8exnlwjk64IQOQ7shb4ksB16HuYq9Xwk9eFqblBBEWCHIF83mV-YJIPAJ05PDWamJmx-OxMO8hGvqwnZ34tOohjEJqpa_3rV-palU5AkjjqXnOi9UKepDTjqhzUcxKXaQIcD9X9iVX-JtbXCulVhtUqs4_Gpw6hugsoorsWJF-zvxbY9HEwfID_Ek-YHzf6w4COKd6vPUe2bFTe1_4Qb9Rq4yV_ATeogzgl2wSVJeyuSanlJUhxvlSTF9Qr5aDx3sXA4CXQX0GfIjeJrcdL2Wh_GDXv4DLydMgq7TEiVHnFSaDTVjeOmVSz7oFgOyuXQmvb0BImxDUDjaf9pP0HH-s1aLgGwzsxsdTWjzawKW1kqAuQQ2rHSALmuDsBUdIknwUxgKnDLKlddrqAbpPjYqCDihdVfWCAVWiWNQL8C8wsOxBgUz3ylxGVCPl9LU6SoiyO9QOZ5AkuhZk6XEQerxEUSJR6heKq56-DcENBGAlcEqwsfI9MqNOjARDeePMScDSbHcP-7WSlbQeEvwOoDVRyWqywbjlPto14ocRRfvyTZbkTXBlPGXcxjC2hvPq_H9qYe7_ydHlmpR3ZFj-xSD0NIA5RqLPUDlms1flur8e6_VuPRnUqJ915Nh_XMXFFkKnp6Pv4kSf4Pkkwooo8T2oQHqzl4VMxBQlvrrTvFltbt4Ipuizd_VWXBUraJy_R1slNNTXx9e_C9HtRQDyqSGoK5UzRhUXxj_U99p98fRjfGqfiMS8hpFN_cuHD6VcqtdcruTbOdOEjocrfNvnGIHd0anHIWUgMw0z882bCIHnWOh9HtZ-Ct55yRl85IDFWlO9bhQRkW9hgVQhXuGBl3LF_zqNp2ZQ770hyjxRu65KIBFv0XOyR_OYe4pvpLOuTzs_LsJjxcecFeeeGw8oLhv5jhvDy8cIN-_gDStLuy"
