import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp16", "n0_2": "i32", "x_2": "*fp16", "x_3": "tensordesc<fp16[64, 16]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "n0_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, n0_1, stride0_1, x_1, n0_2, x_2, x_3):
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True, warp_specialize=True, disable_licm=True):
        v1 = tl.full([64, 16], 0.0, tl.float16)
        v7 = v1
        descriptor0 = tl.make_tensor_descriptor(x_1 + i0 * 14784, [n0_1, 448], [stride0_1, 1], [64, 32])
        address1 = x_2 + i0 * 3584
        for i2 in range(0, 3 + i0, 1):
            v4 = descriptor0.load([0, tl.program_id(0) * 32 + i2 * 64])
            v5 = tl.make_tensor_descriptor(address1, [n0_2, 16], [16, 1], [32, 16]).load([i2 * 32, 0])
            v6 = tl.dot(v4, v5, v7, out_dtype=tl.float16)
            v7 = v6
        x_3.store([0, tl.program_id(0) * 16 + i0 * 32], v7)


SPEC = "4eecf6cf:eJytlD9vGzcUwHm2kgAdCm2diipTtkKyg6Lp5KHoJ0iXLATN40lE78gDyYsNT3KLDm2B4u5kG-jSRf9s14XToEDR7UCu9lcIsvVjuI-STpbSugGKQAMf7o58fL_fe_ru6dMvvnz27L0AfcWUYDFC4ttHj46nNAvJZ0_aP5yJLMF7RKW6ce5DbUiX6Y1TH1NDdDVNyL5QrFu9YILsxgxHKY4yzaWwv2kiuOEHDMvnTEWx3KvGIdvNutWZpj0WPvbbXi62KRbFjBocmYPqdy60UVnChCEGTsKJDFn1R5TCgbgnE_iptMcppkQbXQ02guD6588HeXEyjKTK8-_HioguG6BGcJ4ypbk2cJS7UJkwPGFQhEzdaSZ6XBgW2tXCXsZSpjgTSsYxjgg1UlV_hlyTGK6PCaU4yWLD8W4WRUzZaRQTA4e7S88I65RRTmIo2V34Tb6wmNPEHU58Ttw-mmhKYqIabsi3t4pBUaLSR_ng5JRKqJoIU5RBOYrSziflTjM_HD8nccaG7Y_b_XxWXlE-WL4ugh_rUjcDSAG0qD03isOzDNK4lfLtr7flE2XsCg2W2jU2q0Sq_0nEvknErhGxU0qU4ixE_WJQlhtzCuXmsrTByWXINFU8hYQ4liQsykb9tpW_Qh9OpW8Gbex0T_FZyjHckbWD2bI92iWazcLHwTiBDtTHLYTQzojsQxjc3NwEZ74ve8Cq_dEy7FRTnRLKRTeYpiQMIUBj3eORQRPNhGadYL5CnhlINGX7nq8uH14HsBnow8VLiP0HLNXHkPX6SYUua8SL793lLfPZHnexBwuWUaSZ0XbZoG5Ce5JTZkchMWSsE0A_BrtdZj0DX-cSp72IGfGXxr5MNIQSRgdMyW9Goo07dfs9tB732TzvynO49OzNcB93fprMjc6QX_-F7Dyxc1WV_4ubews3reZ_uan-4QYt3AAk1Jq7ATU36NYNehdurl43l2qaq2LeR28XY-8QY98uxtVi3B1ivvZitmoBV6_dgv_WOv9P1_kPQwn_E_dvp6Vxb_PwFxjGDIaRGOilfl7cP3mxogkGW7G8ePAKfVDbcbUdtzY5i3E5atZGjoK1YanehZCdq_5SyFV_YeTId8E61NBvvwvqG91-CNy217m1kJsf4dzA5_S5gFeV5_nfCG4LDA=="
