import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "*fp16", "x_3": "*fp16", "x_4": "tensordesc<fp16[128, 64]>"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, x_2, x_3, x_4):
    descriptor0 = tl.make_tensor_descriptor(x_2, [127, 1280], [1280, 1], [128, 64], padding_option="nan")
    descriptor1 = tl.make_tensor_descriptor(x_3, [64, 1280], [1280, 1], [64, 64])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=1, flatten=True):
        v1 = tl.full([128, 64], 0.0, tl.float32)
        v8 = v1
        for i2 in tl.range(4, stop_1, -2, num_stages=3, flatten=True):
            v4 = descriptor0.load([0, i0 * 64 + i2 * 256])
            v5 = descriptor1.load([0, i0 * 64 + i2 * 256])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6, v8)
            v8 = v7
        v9 = tl.full([128, 64], 0.0, tl.float32)
        v10 = tl.maximum(v8, v9, tl.PropagateNan.ALL)
        v11 = v10.to(tl.float16)
        x_4.store([tl.program_id(0) * 128 + i0 * 384, 0], v11)


SPEC = "5081401a:eJy1lUFv2zYUx8naSdP0A-yyzzDISbHDTj7tE3SXXgRGerKJSaRAUonRDZh9GrZdJNo1UOxoy3K7FOl2202QrvUO-wD9KPNI2Y6TYC02IDvxGSIf3__3_o_-4enTL7969uwYo69BMAgR-vNn_e2LpZf45IuO43z_iiWRe0FELI9e21Aq0gPZWtrYU0SWRUQGTECvfAuMnIXgBrEbJJJyVv8qCaOKPgeXn4MIQn5R5T6cJb1y3MJ45QzGaTadBVyk6Y-5IKwHY9TGr2MQkkoFTNWXImGKRmCu5XG9TFifMgV-daMU_FvIeewmTPAwdAPiKS7K330qSWgudInnuVESKuqeJUEAoiqCkCiTvL6yqlwZg0dJaIqsLu0hqyCkXlSNFvZO15kspEdCItr1jJ6eZONMI22jdDpdepyZIpjKNNbzID490e-G3XSUn5MwgZnzmTNMG32ZPtp_z_BPW7Ht9V9v9gKJUNW_0Nv6n_QWHhGCgo-2wjs74eutcK0fbITr1l7MZHrlg_QEjU0ZbsiJn-m2_dz5vGHxHn1acOb2uVRVcSGoraTKTenglM1yipvlCc4jYxL5AiHUXWE0JwPzY71eY_zKmqdvgDn7sFMWMiYeZT1cxMT3TYBy2aeBQgsJTEIHb1YH5w1ZVMDAOkrq71YHqJBKUFO3NrHdAHFzMUJXO_7b3dXVviHNierywiwuDwIJStYLr8-pB9XcJ4oUW7a5gdaDyuo-IxLqHdnqMgRiS3WtODQzhc8YYaPZwD15udi0qyH3B3rwDap26eq6LNN_wHywxdy9Z8rlfVDu_hfK9ccpV7coL2MuzaNyDncwVx_BPH8OglvOp3c44y6qrhNuQBfm-YkSBZk-vAacHYxyLnwQGiM70j43I_9wPwXj9mFr9IsZvcSMHlEg62GaPbz5Pjz64Ptg308aJVGmj_d79NGj0ZtY8Jj0TDrXuMRknM49Ik2ux_v5yo5HS8ETZuWWZsfbGy4xUywgzR6_R5_szFHvzFFvzIE25kAbV0zeDRFa4WHjiglar9E9m2J1iLrXpuhuLTGxjrjVYfMfYY5_qL317fbarj6529UhqjdJ6nrc3Gpus7jKNE3_BpD9A4o="
