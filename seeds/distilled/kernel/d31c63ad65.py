import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*bf16", "n0_3": "i32", "n1_3": "i32", "x_3": "*bf16", "stride0_4": "i32", "x_4": "*fp16", "stop_5": "i32", "stop_6": "i32", "x_7": "*fp32", "x_8": "tensordesc<fp32[32]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "stop_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(stop_0, stop_1, x_2, n0_3, n1_3, x_3, stride0_4, x_4, stop_5, stop_6, x_7, x_8):
    descriptor0 = tl.make_tensor_descriptor(x_2, [256, 128], [128, 1], [32, 64])
    descriptor1 = tl.make_tensor_descriptor(x_3, [n0_3, n1_3], [40, 1], [32, 64], padding_option="nan")
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), warp_specialize=True):
        v1 = tl.full([64, 64], 0.0, tl.float32)
        v9 = v1
        for i2 in tl.range(0, stop_1, 1, flatten=True):
            v4 = descriptor0.load([i0 * 32 + i2 * 128, tl.program_id(0) * 64])
            v5 = tl.permute(v4, (1, 0))
            v6 = descriptor1.load([i2 * 32, 0])
            v7 = tl.dot(v5, v6)
            v8 = v9 + v7
            v9 = v8
        v10 = v9.to(tl.float16)
        tl.make_tensor_descriptor(x_4 + tl.program_id(0) * 4096 + i0 * 8192, [64, 64], [stride0_4, 1], [64, 64]).store([0, 0], v10)
        for i11 in tl.range(0, stop_5, 2, disable_licm=True):
            address2 = x_7 + i0 * 1280
            for i12 in range(3, stop_6, -1):
                offsets3 = tl.program_id(0) * 32 + i11 * 64 + i12 * 320 + tl.arange(0, 32)
                v13 = tl.load((address2 + offsets3).to(tl.int64).to(tl.pointer_type(tl.float32)), eviction_policy="evict_first")
                x_8.store([tl.program_id(0) * 32 + i0 * 64 + i11 * 256 + i12 * 1280], v13)


SPEC = "8bb015db:eJzFlstu20YUhoe2FSduA3QRoIteIu-yKmQrSS8rrvoE6SYbYkwOJSLkkJgZ2kZWUrsoWhQISdsCuhYl2o4Dpd11Rwy7tF7B6Ju4M7xZkuPYbYKWmxmIlznn_875j3568uTb754-XVPAM0QwsgH4688Xnx8kum_Ab75u_XiEfUfbgcSjK8dySxnsIJoeyr3OIE0TB-5igjrpa4Thlo0009NMn1ouzn6jEFvMeo40dxsR03Z30pGBtvxOurekKNPVyV4QDoamS4Lg5xGBuIP2wIpy7CFCLcoQZtkJ8TGzHCSOdb3s0MddCzNkZLOh_G67rqf5mLi2rZlQZy5J_zAsCm1xoAZ1XXN8m1nalm-aiPDEtCETH-cTmZVGPaRb0BZBZifyJZmBbekO74_lmVprf0x1aEOywodWezPcCyMQyV1wMDjUXSyCwCyMlCg2vfZmpKpBf7QNbR8NW1-0ekGeXhjdqW-Hyosq1SVFHAGZpfNjRizxmy-O4TPp81cX6UPC-IwayONXaMPfgzbZojZ8XptEh4RYyAClSBuVSEtZIVIULRUiRct15geDiYGoTixPRKHZLjTCaCWKt8yNx1FTDc7Ap4mLta5LGU92iJUzGonAUUvJlzbIl4dg5IhyogcqAM3TXgx3xV45PwfgSFZZV-jYSuvtRppQD-oW7iiJBw1DbMCIdi2TgTFFmKINpVjFIbnIIEG7UnsaTRVw2kuoQCPCjk578gHk0QMgr0klfvl0Nrmgkb_AT3bEormmSRGjfKx3XUtHPDYgg7FpYTQScnVQJnPeghTVmvITG0EZpyYzA0MRdfwcEbc_3NU2fx0XpHLVpj3A809lPE2DQSIKx_EZCqNGqaraDFf6I5cYiEQKEMV4GcCtWQCfXQUgLQCk8wCkDs1C_3Nxzeh__0L_-_9a__X1WvwH76T9RWvMURhRR7TBAobsLRiGGOIfYtzS2lW5r-flHuONxZ8Eq_Y8q8YDXhxYwBoarnCN1bo5osat_kvRj77oR8hECtI6hF5hdPvimeXVXi8Ibw9iHVLx9pq8IzGr4Z3-IXF9LONNxZuvZziLBiUoCNfOwCeX8GYF3lhmXiAutjnffal1jndf4n3P3aWqNV21pLs__UicOG1eDzi7GWBDHn1DwN8fFd9uaQ8rlGqF8mGNUuot2i4rPl2izAfYL5WrN5Zm3fz_cvBL023ewbPSuB9VuTayarp9UBj34mBeBudX5_IfR1_N5sdV9KCO_sNy7Aziwt_uFt0TNoW9NRdcDcyWfOlscnlUGtygKcpRnSpq3gQDcL4wZApnDcE1PXCp9sNpA1TFH5a1P5CV37iJuWVvGSyHnkvFH67tquiPfCzk62Dxj-lS_WcJpNR3hNVMWFeYR6erSX4dRLJxSTIm7g7lr3TX8cRcMTQH0mc8ljdfom1LZ5ppEcrkYPpypkPam9N7gNeh8LxJ3uBId8_Ax5UjZQuOBBYm_iIWQUXKVYMBc2D-OZB7bwQirusNpR7c2byhSFm-WpSlNo49eWaohM00kNffciwHrw=="
