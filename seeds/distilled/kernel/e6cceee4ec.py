import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"n1_0": "i32", "stride1_0": "i64", "stride2_0": "i64", "n3_0": "i32", "stride3_0": "i64", "x_0": "*i32", "x_1": "tensordesc<i32[32, 64, 8]>", "x_2": "*i32", "stop_3": "constexpr", "x_4": "*i32", "x_5": "tensordesc<i32[1, 8]>", "programs_6": "constexpr"}
CONSTEXPRS = {"stop_3": 1, "programs_6": 1}
ATTRS = {"stride3_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True}


@triton.jit
def kernel(n1_0, stride1_0, stride2_0, n3_0, stride3_0, x_0, x_1, x_2, stop_3, x_4, x_5, programs_6):
    offsets0 = (tl.program_id(0) * 32 + tl.arange(0, 32)).to(tl.int64)
    offsets1 = (tl.arange(0, 64)).to(tl.int64)
    offsets2 = (tl.arange(0, 1)).to(tl.int64)
    offsets3 = (tl.arange(0, 8)).to(tl.int64)
    v0 = tl.load(x_0 + offsets0[:, None, None, None] + offsets1[None, :, None, None] * stride1_0 + offsets2[None, None, :, None] * stride2_0 + offsets3[None, None, None, :] * stride3_0, (offsets1[None, :, None, None] < n1_0) & (offsets3[None, None, None, :] < n3_0), 0)
    v1 = tl.min(v0, 2)
    x_1.store([tl.program_id(0) * 32, 0, 0], v1)
    v2 = x_2
    v3 = tl.broadcast_to(v2, [64])
    i4, v8 = 0, v3
    while i4 < stop_3:
        v6 = x_4
        v7 = tl.broadcast_to(v6, [64])
        v8 = v7
        i4 += 1
    v9 = tl.expand_dims(v8, 1)
    v10 = tl.load(v9)
    v11 = tl.broadcast_to(v10, [64, 8])
    x_5.scatter(v11, (tl.arange(0, 64) * -1 & 63), tl.program_id(0) * 8)
    if tl.program_id(0) >= programs_6:
        return


SPEC = "43a041cd:eJyVlL1u3EYQx3dPinyWG1duIzcuUgR3OttAAgQ4N3kCpXGzWJFDciFyl9gldZdUUmwEcRGA5MkCgjQJfHf0STLsGHkAgkRKvYJfJIWyy_u2oHxUHM7Ozsd_fuSLvb2vv3n6dBujA5AcfIT-3Pvx3sszj4Vfuk7_i0etFxMeB6RHZag2z4ypIuqCKt4Bp_s-ECckTqyY4NXvinIWse-AiEOQji96xciG_dgtLnr0EBQJQRKIiz8CGknWJ4yrSBIu-IHNguI99fUN4vix8ogNXMigeKMsD-xYV_EYj4pBA-PLr_4aJL-cDn1B7TRD2SvW2T3Z6eJm8gE9yHuSRRHwciSFDy00CnQnarCD0JD2tYGuriamN49yt1UszPanC3N36e00RkLaIE_wRgPlKqQW4y7OQ2rbxhgpjzkRGivgClp4-tydPTszf1uHRVRGKIe-7itSJ937eCvXczMb1Am-xD89QToEQt0cQm9lzCMWAJlFVwvH7EZ10dMPIhxHgT5-HXMjDNjl2PIEs6Ac2jSiIxVoMUc-lS6Uk5hTn7lcB-VUqTgAVb6NPCli1yPmsguyHM_SDKXoqXIEtgvtYUDVQW12avONJYIw1lHEvJXDeiVDh_l-ORKRB_K31g9D3iatk7GyqC5-vzLLmUxbX_HrofXJ44ezk93lyZPaP-SdpWtrNcmKH9Whr_qk9fN4P3YckCbusvN5OZ2-qooiOT2TGh8LSMB4muEalsFOt5miZ5MDgJBo8FSp2WCqMbZiFYmgPEpO32mlLcnCSEgtvJCQpPgDupcLTjyhomqOWfU_MStWMLsGFFoDag5SG88B-wikQbfbnHM0uGygJl5itA6Dbe5PYagufKCmGDF9omMtX3tNviNUTeOrcmAqTDMbybSYeSgMJTLNGtnwMx2eJM_PIkm5CoUy8JhyGggO19EzpXbXSv2Kyzp2uqjJvtQftEVVlGYb0-xpN20c6W2Meh7zIc2aC_fG86FeS4iX-J-bd0WASv_bMreolAxsdDw2btKZM4NrltJBlm3WKCTZJ_Oc2cp0WzdPd8OXVZnxHn483jS4vDbfrcUgW3q-9NbpOfRDyu2axjS7PT3OujhtHtdsYq3Cuf4TgU4O3NJabNf9m5Db349tJsGKyrH5LHWjR-vV7sxCm-m2UfP9KtsW1RjLJL3zD3TjGd3NOd34Jrr_BekbUc66d-ckZ3f_C8blOsavlad19_Ua8pl1ZfbxaG0fmwuyq4EuqAtl2EA9lhDFkifJs1pqlOvUh2aIJVzHZ6EUrqSBIo_XUUqSvwFNzR5r"
