import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*fp8e4b8", "x_3": "*fp8e4b8", "stride0_4": "i64", "x_4": "*fp16"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "waves_per_eu": 2}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, stride0_4, x_4):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True, warp_specialize=True):
        v1 = tl.full([32, 64], 0.0, tl.float32)
        v7 = v1
        for i2 in tl.range(0, stop_1, 1, num_stages=3):
            offsets0 = i2 * 32 + tl.arange(0, 32)
            v4 = tl.load((x_2 + tl.program_id(0) * 3105 + tl.program_id(1) * 6210 + i0 * 12420 + tl.arange(0, 32)[:, None] * 97 + offsets0[None, :]).to(tl.int64).to(tl.pointer_type(tl.float8e4b8)))
            offsets1 = tl.program_id(0) * 32 + i0 * 64 + i2 * 256 + tl.arange(0, 32)
            v5 = tl.load(x_3 + offsets1[:, None] * 64 + tl.arange(0, 64)[None, :])
            v6 = tl.dot(v4, v5, v7)
            v7 = v6
        v8 = v7.to(tl.float16)
        offsets2 = (tl.arange(0, 32)).to(tl.int64)
        offsets3 = (tl.arange(0, 64)).to(tl.int64)
        tl.store(x_4 + tl.program_id(0) * 2048 + tl.program_id(1) * 4096 + i0 * 8192 + offsets2[:, None] * stride0_4 + offsets3[None, :], v8)


SPEC = "f6ce862d:eJy1lEtv5EQQx9uZ7G6EOOyR48AHQDPJsFpxGnFAQlyXy16ajt0et8butrrtTMQpg7jAAWzPJBLnzCNPBVYrIW5W--yvwIEvEqrteYWstNkV2AeX-1VV_19X_fjixZffvHz5gYX6VHLqI-Tffv338aXHws977mF797PWz-c8DvCAyFDtXBhTRaRHVX5mbDsiKv-NcrLvU-yG2I0VE7z4XRHOIvYdxeKAStcXg3zq0P24l18NyAFVOKQS03jrdUAiyQ4x4yqSmAved1iQT_shsfv5K-LDRuz6sfKwQ7mQQX6tbI86MTjzGI_yy0EvxHaMA-HQ_HV1ShxQHpEIoqhH_3BDCAZ7IoBXhh6zsU1UpPLR1pZVfjUaJenJqStkkvw0lYT36AhtWxcQn2IqgqOKKxnziAUU8hZhcRZz45k6elOLV74QIY65FL6PXWJHQuZ_OkzVGRDbxkHsRwzvx65LpZ67Pong8OLGyIpVSG1GfJCruDKbjJY-swM9nBmfuDWeKZv4RG4Xp2xvNx2lGcqMlYxPzmwBWRMepZmVTdxwbzdrdpPh9ID4MT1tfdo6Sqr00uzJajq1flmm2rDABahl6wsAAWMxuNEb6evrdfpERnpDDRrqB2jTeE9t9L-10Xe1mdtESkYdtBCpvRSpsRApy7ZqkbLGKvPRycQXxEmz7Wzuhs9pZ_951mwmf6FP5gPJKrdTiJO2JvtE0cpsr829tdmxpgFcbXWM4GlOyCGYt_BY5-bCeyBkK1-Z7XwqpENlhqy5gqvNeM-ah8RxjDFVHnMjNFOUK9q26m8Lho3caE4PDQWVNb-dw-VmDlUZMZM0VMflhx-XH32BytYP6GYJYrFe36zJVLv01QA-WLiuojA9sz3BbKonDonIVAUAYwra9WhxHnOQu8eB4hxqyGS80lrPiVJQYHB85EkR9zxsePeoLGYL8hMpBkpf2yIIY_jHAVF9PamKdXh6iHd_ndWcl_KX-qmu_Rc6z5Mln0cbfLpv4INqNnnNpf7roAWTJkLd0kI1FXR7i9C7UkEPpFI2UHfFpbvkYu7EPSLFuxCZuIzTGoh-PyD6gUD27gHJka7cF4XhceoIaC2P1xW0_agxvISqjaFqSURVcZSkj08mpqem2Y5Z135mesyT4RkExI2aOfQgkEZImqQ7GyyLt9daBXRs9Kxojk2N_V8wm_dRjssdVD5FqGy-nWdxh-dGM7xba45x_t-gPVMeoPPBeiPe78_ryFq4s-yNXeiNzzqAvbPEXvEqj1BRB1ZBT5J_AIvtkA8="
