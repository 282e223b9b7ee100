import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*bf16", "n0_1": "i32", "x_1": "*fp32", "stop_2": "i32", "x_3": "*bf16", "x_4": "*bf16", "stride0_5": "i32", "x_5": "*bf16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "kpack": 2}


@triton.jit
def kernel(x_0, n0_1, x_1, stop_2, x_3, x_4, stride0_5, x_5):
    v0 = tl.make_tensor_descriptor(x_0, [16, 32], [32, 1], [16, 32]).load([0, 0])
    v1 = tl.full([16, 32], 0.0, tl.float32)
    v2 = tl.full([16], 0.0, tl.float32)
    offsets0 = (tl.program_id(0) * 16 + tl.arange(0, 16)) % n0_1
    v3 = tl.load(x_1 + offsets0 * 3)
    v24, v25, v26 = v1, v2, v3
    address1 = x_3
    descriptor2 = tl.make_tensor_descriptor(x_4, [512, 32], [32, 1], [64, 32])
    for i4 in tl.range(3, stop_2, -1, num_stages=4):
        v8 = tl.make_tensor_descriptor(address1, [255, 64], [64, 1], [64, 32]).load([i4 * 64, tl.program_id(0) * 32])
        v9 = tl.permute(v8, (1, 0))
        v10 = tl.dot(v0, v9)
        v11 = tl.max(v10, 1)
        v12 = tl.maximum(v25, v11)
        v13 = tl.expand_dims(v12, 1)
        v14 = v10 - v13
        v15 = tl.exp2(v14)
        v16 = tl.exp2(v26)
        v17 = v26 * v16
        v18 = v17 + v11
        v19 = descriptor2.load([tl.program_id(0) * 64 + i4 * 128, 0])
        v20 = tl.expand_dims(v16, 1)
        v21 = v24 * v20
        v22 = v15.to(tl.bfloat16, fp_downcast_rounding="rtz")
        v23 = tl.dot(v22, v19, v21)
        v24, v25, v26 = v23, v12, v18
    v27 = tl.expand_dims(v26, 1)
    v28 = v24 / v27
    v29 = v28.to(tl.bfloat16)
    tl.make_tensor_descriptor(x_5 + tl.program_id(0) * 992, [31, 32], [stride0_5, 1], [16, 32]).store([0, 0], v29)


SPEC = "a03d5a12:eJytVstu3DYUpWwnTuw8Ju80D9RfUIztpECz6ay66y7dZEPQEjVDWKIEUvJMvakn6abtZqRxA2TVxbxsx4bToJvuBGlrA_2AIijQL-gXTC9HI8njuIEbeCWKvCQPzz33kD88ffrVN8-ezWlolQpOLYS--_pF9PNOjblPqmbji0dLP25z38Z1Ilw5s6Oa0iNVKqM3lJMVi2LTxaYvmcOTXyXhzGPrFDtrVJiWU496Bl3xq9FunaxRiV0qMPWj32ziCdbAjEtPYO7wVYPZUW_VJfrq1FtiwURsWr6sYYNyR9jRntRr1PBhsxrjXtSe0rTDJ3-3W69e7htU6oK5niOw5RAjCFHYXTEXPw9LC6136O7A4bjmSC8e1AXzPMrjnnAsWo56NmCUbYRQlzSgMRwOtxXqGuHVcpQ3F6OBBFiMV7WBSwwDGqgna8z0UF9SLumiln7LWg94ER4a0AZs40kAMIDjMQAYLqhB6o622xc-95hN8TguyTvG0fFuHT7YMU1JPRn39ZrDdBp3DeKRnrSBnp5FRJXGuxYlChBWB0AdgNddp8Jpdhq4_Kq_4psmFSMuDqdQnM5MkihqvdzSHWCecC8ItbBrustLiq1mb41YPu2UPytvTMRMpTFB6VhINyV8Oh9-hx4eoxmNaS5lNKOjNP_xS88RBhUBykiezkjWJkh-j9zgoJmRG0x_PLdbPleCosYky1uuI0HHa3RM9LbPicWqHOIGRErfhoX2vZpw_GoNq_lVKuL-eKWucOoy7lGjSsvduiDunu7Yrg9D2CZyNe6OJPy8y8t4cbMvdQJ7HDSTDltegsQt5olTnB5q38c5mDR3HdMR7fBunrbwk4z-8F7WamtT0z_1BFBM29NouFeQABzGu8Wv4yY5BcmR2p55azmOi30OSbSwSXQor-h3g8m0NomuY9u3PIZTrPHAtMgo6_vKJrB0qc6AsXXQqJqkXMJiuh0PdCIEo8ZUs682x0sZAShW5w_am-FMqFqt8FxxwvP5CWez1p-odELpXxiXfkWV_v3_Kn1t9FkeS3NzAaHKSJub2nCICnFqZ-EBB8NKbgKVsQlsohOUGn-sCyTqmCtE0pzc5AO-sDzpC19GmS_ESlsD8GcblBqEF8dMLlSCC820SEMNQc13DAccYS5LTiVEF5uvQQ8-6IF4ABtidgR4tU5B7o0gnM9SFsy92F6l1MXg9TIGxpnU-roPOrDVpAFEM9u3g_BSnu7z8809VzguqcLSmBOuAl_Thku4MVomCC9nSLTgUjNdVJmX9Fc8AbINwisF1LnLG8q1YP5SEF7N-4MrR7pLOdxZ1bs1krlrfRuE1woVltRQB5QQhNfz3mvzqvd9Ud44lSjRpCgrCB1spKpEE6o8k5sJ7oP376YTZfm_LqeuyXhmmZkqk0yVH7qtHk2qsoLi0VKp4U3m-2aR79KRfBdpulX4xrmbo8TqRIIObmfPgkpwtbkF1s0VmI7w1nNV38mntm_fuDUh62Sj1b5z6foxMPcLMPcKMH2DrQFHQfiggHL3_hEoD_MXSvCggBJBwJsj6oHCELQVPDzpEZOkoukqhj_4kPnnLOTy6QkPmcPpv05hYsmprlt4I8K-Jz5qnm-nK5Xx4-yqWMiuyseTqpmNknShkWxa_wKXdbAm"
