import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i1", "x_1": "tensordesc<fp32[64, 16]>", "y_1": "tensordesc<fp32[64, 16]>", "stop_2": "i32", "x_3": "*fp16", "n1_4": "i32", "x_4": "*fp16", "x_5": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, y_1, stop_2, x_3, n1_4, x_4, x_5):
    offsets0 = tl.program_id(0) * 2 + tl.arange(0, 2)
    address1 = x_0 + offsets0
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), flatten=True):
        v1 = tl.full([64, 16], 0.0, tl.float32)
        v2 = tl.load(address1, cache_modifier=".cv")
        v4, v3 = tl.split(v2)
        if v3:
            address2 = x_1
        else:
            address2 = y_1
        address2.store([0, tl.program_id(0) * 16 + tl.program_id(1) * 32 + i0 * 64], v1)
        v10 = v1
        address4 = x_4
        for i5 in tl.range(0, stop_2, 1, warp_specialize=True):
            offsets3 = i5 * 64 + tl.arange(0, 64)
            v7 = tl.load(x_3 + tl.program_id(1) * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets3[None, :])
            offsets5 = i5 * 64 + tl.arange(0, 64)
            offsets6 = (tl.program_id(1) * 16 + tl.arange(0, 16)) % n1_4
            v8 = tl.load(address4 + offsets5[:, None] * 62 + offsets6[None, :] * 2)
            v9 = tl.dot(v7, v8, v10)
            v10 = v9
        offsets7 = tl.program_id(0) * 16 + i0 * 32 + tl.arange(0, 16)
        tl.store(x_5 + tl.program_id(1) * 8192 + tl.arange(0, 64)[:, None] * 128 + offsets7[None, :], v10)
        address1 = address1 + tl.num_programs(0) * 2


SPEC = "27fcffc9:eJy9lT1v4zYYxylfepdk8t4hadH5YOflhg6tgQL9BNcWuIVgJMomTpYEkoqTTs4txU2V5CRA1_pFTppDrt26CdQaf4V8jY7pQ8nyS14O7aXoRIqi9Dx8fv_nz7cvX3773atX6wZ6TblLHYR--H5392RsBhb5sl6r_XTmBm3cIdwXK-d6KiRpUmGM9dyURKRJmxy4nDbT99Qlew7Fto_tQDDPzX4XxGWS_Uixt0-57XgdNbToXtBMe5WKMfnL7YXRad_2eBi-HXLiNmkPrRjnPuWCCUldmV3wwJWsTSGs56uFBNI_HM_zceByz3GwTUzp8fRPiwniQBhMTBO3A0cyvBfYNuUqsR0i4ZfZpT4LFj41GXEgNXWhP9J5O8xsq27Ui2IU99n2Vnh6OjY9F-K5MoqNeGD721txoxoeDfeJE9B-7XmtG54OHI9YUVyJf2X1qBJeo42kw5mOpYaQHK2l-VAvhm00bEMxxDFCqDIgBzC7ublBZ7pALagA7Pa4RXmEEuETk7lNI_GJZenJULSYLdFIUFfQGjxKwiVK6IEulYhWEyE5s6iI9Cvq5zHQZVnB6TZ1OS9pvju76MCAPdsWFF6PzJbHTKoGFpFkYDOXDh3CmzQ7C1woWNOllko8F-8RQVViEs4ZtbKECBG0KfxdtrgXNFuYuZI2ofCjlp5ZasC9jlDvTK_tB_CM20S8VgP9sv_c3D_qH-DaL6MCFhRyTeWhM5Wm4elQ-A6TcfxElziMV_IhqhxdCAp8LGwzLmQGKN7DcUzOfNCCFgynYWw8uUaf6nxbHuwpyWQFGaMgUwzbxpRMdRM1CjKGcWPMycyn9fQOnOoSnLrxAKT464mBSk7xxKguopqWPjsrRkykkVOAnoF_TTGM9Ao-LNaSfA0fqkv4BCLivUPcaVFOsxJRduFQohPE-kToDdS5XtY5F_TkG5QVP8tUL08vTwt0nvYPH96b3dob5n0cxeuzNomMn8uerkA5JJHMVOdwclgLIG-10Ofq3VyUUC610PbUV0smkI0Ddyqp_8AO1G07yJbtoBQ4Ohrp4HjreCRMAtlXMm0RUS-OPynMIn46O3mv9IRneqn-Im40wBY-v98WBppSIcBiZWeqwxMtiUKIJ2ARi0pMF5RY2EWMjDuSRP9Qko2r7kyRV92pIE_QZPM--8hu24f6gH0MRRvqXwhXfcg_1GP8I9Xmsb0g1PqLSQOpIniWaQeZ8lgteVSBxxf38zCWWKCSRXXOwlj26zkL4w6Lyr9lcdXdmLH4qlKi-BgQ8zZZQjL2PQFX8j69QyX7eFcfUqsJSu5w4t8L6M3AreOdsnU28tYBZjvLzDaQmmWncmx9y4Obd23eWM9Wnx79Bs0cQDMTCXdXN4zW4H7IvT5av0af3e_wC002c3mENqcu_3_31nHRW49rrYU74bGtNRYtwODA7MH22l2-BxrzewA4heHfyXZ_BA=="
