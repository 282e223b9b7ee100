import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*fp8e4nv", "x_3": "tensordesc<fp8e4nv[32, 16]>", "x_4": "tensordesc<fp16[16]>", "x_5": "tensordesc<fp16[64, 16]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "enable_reflect_ftz": False}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4, x_5):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), loop_unroll_factor=3):
        v1 = tl.full([64, 16], 0.0, tl.float16)
        v7 = v1
        descriptor0 = tl.make_tensor_descriptor(x_2 + tl.program_id(2) * 65536 + i0 * 131072, [64, 1021], [1024, 1], [64, 32])
        for i2 in tl.range(tl.program_id(0), stop_1, tl.num_programs(0), disallow_acc_multi_buffer=True):
            v4 = descriptor0.load([0, tl.program_id(0) * 32 + i2 * 64])
            v5 = x_3.load([i2 * 32, tl.program_id(0) * 16 + tl.program_id(2) * 32])
            v6 = tl.dot(v4, v5, v7, max_num_imprecise_acc=0, out_dtype=tl.float16)
            v7 = v6
        v8 = x_4.load([tl.program_id(0) * 16 + tl.program_id(2) * 32 + i0 * 64])
        v9 = tl.where((v8 > -32768.0) & (v8 < 32768.0), v8, 0.0).to(tl.int64)
        v10 = tl.expand_dims(v9, 0)
        v11 = tl.minimum(v7, v1)
        v12 = v10.to(tl.float16)
        v13 = v11 + v12
        v14 = tl.full([64, 16], 0.0, tl.float16)
        v15 = tl.maximum(v13, v14, tl.PropagateNan.ALL)
        v16 = v15.to(tl.int1)
        v17 = v16.to(tl.float16)
        x_5.store([tl.program_id(0) * 64 + tl.program_id(2) * 128 + i0 * 256, 0], v17)


SPEC = "0236db46:eJytlk1r40YYx0eJdzebfXNOLYVCoPdix-lSejIU-gm2l72IiTSyh0ojMTNKsrnU2VvLQqVxEiill9qOkmxKtkuh9CakaxPoF9hv0rrPWJaVzUsbytrgeZD0vPx_88wjf_PkyRdfPn26aKCvCGfERei7s6-j3QMrtPFnzZXGi0MWeuYG5oGoHWlTSNwhYu5A25bEIk08vMk46aSvCMNrLjGdwHRCQX2W_yIwo5JuEdNfJ9xx_Y1sZJO1sJMOLNdKD4XVJfaq9n099eXEcYklTUduZb9SJiQPPcIklhDO9HybpL85AUQ1u74HXx50qWVaWEiR9ueMudPWD_0o3hs4Po-ib0ccsw7po5pxFBAuqJAQKj_mIZPUI6DED_KDkHUpk8TOzqlLX7u-H5gh477rmg62pM_nf7epwC5oMLFlmV7oSmquhY5DeJY4LpYQPDvRoEwREItiF3Rnx9pJC3Op5WXb-zqn2djZFxZ2Ma_lA9paifuxQkpb0Y97B5YPqjGTsTLU0Amaj1W7Hm2P1rEbkkHj40YvmsiL1Z3Z7dh4UUpdMo4kp2CHED57B7LT62XnN5WdWJhzSmw01d8s9S9N9Ss1V-hX8zNR_b0TmwiL0wCqMF0f27GqqcQJPiWrbF21l6M36MPE150gZJZscDopZQS1k4YxWVaGa1iQidmqzFVj5EE7it1lhFB7iDfBNMbjsXGom7QL7BrpzGx-nogAW5R1jCTAtg0GGokudSTaF4QJ0jSKFVICRC5RQjY1b6Hap_N_JdDAFGSo0xrSD5BA7CJ0hgz9Mwf5T8pdmXplJ9U2TTyz4w1YTN9xBIHb-1bXpxbJhjaWeOhQRkbAsUMyTUJLzEvY2bFLsK7X1ArRAKofbhHubw82zZXv94stLHGeoQWEskm8PE_T6Ar2tyr2y3Vg_0HJPr-afbG00oI5mjKvo2W0XDI3xqhi_uffH1XU0_9NHaC3Z9TbFXP4vMXuIPAFjKb1Kb-85JfdhF_rIr_TcTubRcyz_qQMSA-oAObA9uE4365au3Zr_vkh9QIOB0YQ9BJOVggnC0si8l4U374C_0LhHWv0712HHhXoi6U1Zb4DzIs230FjdI44-g_Il-DGpwYq2cZTtDuXyCbTOXAB7I0ac7UEOxEL6bIyGkDV6WMj1kSHeuTH6i5MjcercT1e6MFYfEk2A8xs06aeiNXi5J4y6vHd56CeCij9GfPZMy-FZxOPMuqFXqzuzbZF3TG2fw64H-AO7ITJMMt6s1T3p49BvEWdbADEYvWgcr53f_t8gnNz_OF1c1y_OYsiHlVxHjy8UEReFVFXP9GmHviPetXFpeo9UNeXX53rHRi3nETx0hv0_qWeyf-tZ9rojx7gvrJt3skxraH67JjWr-0l-LcA7hdG3HVHVDfQJ283UBvlRYg8709yQi4AlUZR9A_HVdJo"
