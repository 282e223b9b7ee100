import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"stop_0": "i32", "stride0_1": "i32", "n1_1": "i32", "x_1": "*fp16", "x_2": "*fp8e5", "x_3": "*fp16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stride0_1, n1_1, x_1, x_2, x_3):
    for i0 in tl.range(4, stop_0, -2, flatten=True):
        for i1 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True, disable_licm=True):
            v2 = tl.full([128, 64], 0.0, tl.float32)
            v9 = v2
            address0 = x_1
            for i3 in range(0, 4, 1):
                v5 = tl.make_tensor_descriptor(address0, [128, n1_1], [stride0_1, 1], [128, 32]).load([0, i1 * 32])
                v6 = tl.make_tensor_descriptor(x_2 + i3 * 81920, [640, 127], [128, 1], [32, 64]).load([i0 * 32 + i1 * 160, 0])
                v7 = v6.to(tl.float16)
                v8 = tl.dot(v5, v7, v9)
                v9 = v8
            v10 = v9.to(tl.float16)
            tl.make_tensor_descriptor(x_3 + i0 * 8192 + i1 * 40960, [128, 64], [64, 1], [128, 64]).store([0, 0], v10)


SPEC = "19fadf3b:eJy9lM9v40QUx8el3e32xBmBlL8AJS0FxCkn_oLlspfR1B4no9oz1sy4iVZCJOIEQih22krcVkqc9EeqLquVEDdjX5uKv2D_EA6UN3bTJNtGiwBhH-bZ45n33vczX3_39OmXXz17tmWhfSo59RD6-rOLP47Omyz4ouG2a9u71R9PeejjFpGB2jwzodKkQdXGiYltTVT6knKy51HsBtgNFRM8_1kRzjR7TrE4oNL1RCtLHLoXNtJJixxQhQMqMQ3T1z7RkrUx40pLzAXfd5ifJvsBsffTV8SDhdj1QtXEDuVC-umFspvUCSFZk3GdnrcaAbZD7AuHpq-LXUKfck00VFG-_cUNoBjcFD7cMmgyG9tEaZX2Lcuavm_3e9HxwBWy1_s-kYQ3aH_95s8LGXLNfGp6lTqbzB9FkJ-E3CSnTrYgR_rKEyLAIZfC87BLbC1k-qvDVNkEsW3sh55meC90XSqzsesRrSnPL42yWAXUZsQDxbKJWWTk9JjtZ92RyYmrhyNlE4_Im3zAdrajfhSj2ET3qkfr1hloCnEIn2dnoLRiCjLpfKmN_6H4vGPqtMo6D49PbAGACNdRvBYP3WBnO77q1Hvd5IB4IR1UP652ekUzUfxkPh-t_bDQ2bybbDUjGmT_eavZOziNbSIlow6CnuP4vbLneH3ex-HxpUOVLVkAGbEniBPFG2a69ilMV3pv0EdjYc6p0tm4JVmRNIEq6U5aDJ9YxbCbJj6YSh0juCpoSNoQ38Bl3ZwaszVBq2p6F9bQWIGbGG9Y44A4DgQoUU3majRSlCtas8qxaiWFkGhM20ZfBVVddcbgKAZ1w4OZp0GZF6HLmcC3X-eXc8WLFfmkBQMWrquoVtncNCO7KZhNs6FDNIG_AuRO4KQ2aGb63yOK5jMx84lHiSkZmy7RABoYPqdSfHtaJqni2swXV53CGENeu_du0Ma1n0Ylz0LvaR1lZeI8T9PeA2AexYkbfE5340odwHy4CgwqwZTD7tDUPodTuXoxp4PQw3R-_-0f45mudb5ZhecaWfV7iLK3EWVLiPJlMMoHR7wF5u6UZyvAdEHr7ZnWpYTXaAOB3MV2pdxD8_-N4se3h79Sjx51jPMdAW83547pbzxe756DI0NwJNFwpDq9aHO2fOvOO_XoSfdEipCbglLY6eUCT_C_pL1o6w364B7FvKRYcitILiA8KoQsAB4Zez3ML_0X7qrf0avfwjM5pxU0ffFuey2z-xumWsXOINtZssc1WuugfMEgcP0Fh_2cmQ=="
