import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "start_1": "i32", "x_2": "tensordesc<fp16[128, 16]>", "n0_3": "i32", "n1_3": "i32", "x_3": "*fp16", "x_4": "*fp32"}
ATTRS = {"start_1": {"tt.divisibility": 16}, "n0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, start_1, x_2, n0_3, n1_3, x_3, x_4):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=3, flatten=True, warp_specialize=True):
        v1 = tl.full([128, 16], 0.0, tl.float32)
        v8 = v1
        descriptor0 = tl.make_tensor_descriptor(x_3 + i0 * 2048, [n0_3, n1_3], [128, 1], [16, 16], padding_option="nan")
        for i2 in tl.range(start_1, 5, 1, flatten=True):
            v4 = x_2.load([0, i0 * 16 + i2 * 64])
            v5 = descriptor0.load([0, i2 * 16])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6, v8)
            v8 = v7
        tl.make_tensor_descriptor(x_4 + i0 * 1024, [64, 16], [16, 1], [128, 16]).store([0, 0], v8)


SPEC = "86cbd5dc:eJytlT9v20YYxu9qOTEycWyBDv0EgWQFBdqlXtpPkC5ZiDP5UjqUuiPujraQJRY6FO1QkJRjoEsRQKLoOC6cZMtGHNcIaL9AvkS7u3eUJVJ1gQBpJ77gn3uf5_e8r_Tjw4fffPvo0T2MvgPBIERI_vXr-GnhxT758ovuD89ZPHKPiYhk58KWUpEByPLc1p4isixGZMwEDMqXwMhhCG4QuUEsKWfVK0kYVfQxuPwIRBDyY537cBgPyinGePnn19MkPZsFXCTJT7kgbABT1MEXEQhJpQKmqksRM0VHYNryqDqP2ZAyBX7VkrLzOuQ8cmMmeBi6AfEUF-Ubn0oSmoYu8Tx3FIeKuodxEIDQRRASZQ6vrqwrV0bgURIakdWl_cg6CKk30pOF7el2TxfSIyERHT2j_f10mmYos1UyPTv3ODMimEoznM2DqL-fvT1xkkl-RMIYZt373ZOk9pdme83zFP-8NruLL5Sgpo5NA90yrn9rjBOhGue6RQQivcVHtwP6v6jobSqFR4Sg4KNJUStze2s-qFrxybKPVnyyncbz6dmVD9ITNDI63JATP8069nHv8xrZO_RxwZk75FJVxbGgVorOjXbo4_ryAOcjM0TyKULIOZiTsSmvr68xfm5Ha2gQdstN2cOFjIhH2QAXEfF9U6BcDmmg0EICk9DDq2sX57ULVMDYYpdGzBJ_ZawJavRmS3xg34Co7ovQwhty6oGe-0SR84hLM91HkBv3A9DWwCGRUK0Z6csQiG3uWrloZqTMH4Pgk9nY3f9lsSJfM1g-Q3pzXFVNVzLq9hZPmfwLvt0bfI6l9-manv4HvblVdIsgcjYEr1sEUUPw9z8-GKHzZMPv7UkL33IPoav1vN68XF01A1x_oi-PzcXlQSBBSd3M_X9GP2OEfT9nXbe_nlinntg56zW3ntS3TD797Xw-28qnNIEUZllHsYI0u7MJIt2d5Fz4IDKM7Ob73Pwy3G22YNq5szN5YXYvNrtHFMjqJEnvnr1sZWv2WECS7r1Dn9yKtGpHWmd5arOsozy1UTZJHjRJlh8c5IGzCdK5ydE2XHZuxajfE-NWeOYvwLRbJVe9Lzm7Kw9aWfT3lw6qVkdU2gSRJH8D0RXy8w=="
