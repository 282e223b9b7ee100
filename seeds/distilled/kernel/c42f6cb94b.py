import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "step_1": "constexpr", "x_2": "*bf16", "n1_3": "i32", "x_3": "*bf16", "n0_4": "i32", "x_4": "*fp32", "x_5": "tensordesc<fp32[128, 16]>"}
CONSTEXPRS = {"step_1": 1}
ATTRS = {"x_2": {"tt.divisibility": 16}, "n1_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, step_1, x_2, n1_3, x_3, n0_4, x_4, x_5):
    descriptor0 = tl.make_tensor_descriptor(x_2 + tl.program_id(2) * 131072, [1024, 128], [128, 1], [128, 32])
    address2 = x_4 + tl.program_id(2) * 64
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, flatten=True):
        v1 = tl.full([128, 16], 0.0, tl.float32)
        v8 = v1
        address1 = x_3
        for i2 in range(1, 4, step_1):
            v4 = descriptor0.load([tl.program_id(0) * 128 + i0 * 256, i2 * 32])
            v5 = tl.make_tensor_descriptor(address1, [16, n1_3], [128, 1], [16, 32]).load([0, i2 * 32])
            v6 = tl.permute(v5, (1, 0))
            v7 = tl.dot(v4, v6, v8)
            v8 = v7
        v9 = tl.make_tensor_descriptor(address2, [n0_4], [1], [16], padding_option="nan").load([i0 * 16])
        v10 = tl.expand_dims(v9, 0)
        v11 = v8 + v10
        x_5.store([tl.program_id(0) * 128 + tl.program_id(2) * 256 + i0 * 512, 0], v11)


SPEC = "270b90a9:eJzFlE1v2zYYxynXbdP0YqAYMGDYkE8wOHE2YL10p32C7tILQUuPbGISJZBUk-bk5LYOAyQ5DbCzX5S0GdwVA4bdBOka9yP0q2QPZTu21wQBigGzD6Qt8eX_-5HPz0-f_vDjs2ebFvkJpACPkEePXn72KrMjhz3-rvnLmYh8usdkqOqvTVdp1gGVn5q-rZnKM5_tCwmd_C0I1vaAuiF1I8UDUf6hmOCaHwANnoN0vWCvGDnQjjr5mbK74OyaYe_mwyS4Htiauvog_5MLpWXkg9BM40zUDxzI_3JDnJB2Ax-_Muxym9pMaZX3a1ZtOnncj5OTgRvIOH45kkx0oE_q1usQpOJK41TluYyE5j5giCAsTyPR5UKDU6wEq73zgiCkkZCB51GX2TqQ-d8OV8zD7VNm29SPPM1pO3JdkEXmekzj5OXEMKIqBJszDyMX52aQCeZx2y8Ox2ZN2jweK5t5TNbLAW_tJP0kJanpxScnp3aAqZnQSWqlQzds7aQXvUZ8OHrOvAgGza-bvbjKl6Qby-eJ9es8rIVhteTYj3CB4vdlWCZ1sZIdVrOvMVklkX8iieIWEpnNpOTgEIMEQrq9QGLNkaRpbYYkvbOMeXwycUDZkoe4DeoFzEnSejpsu9vf4uOt-AP5MgvM2VC6yPYkr3Yywq1Dk1TNzrDNFFTd1uyfXWvk47lUry56hEwtsjVk-_iLXF4S68wc2C6ibOZX3e08UyGzuehYWcgcBztkpLrc1WSsQCjYtmZt0xpVzEkG--bcqXRaJxe9DI80xxC4X_MChLgWeU9qBD-ThYX5iGKy1FINKs73sKGB6yrAx2O7G3AbiqHDNBspH52MEGEHSkPBJL3iXJx7wMxmqYlHBrj14QHI4HCwT3d-G8_sVSDfkzohxWy2ssjz-Brmd-fMGwb5Vzchz2fIZ00rX8dt8s5ZX-Lnetbkk1k3biB9DeXyFsrLW3Ij7-Ij3uUNvI-GYpu2Fof9oleddnTQWnMw3bgyUBoDGZYvP9KQpPfm5Lcayd2jUSAdkKmFmF6IQLzwc1MbnABrx_3lpenX7905fIM3NcKbyjSoshcn96-x-mA2Jmmg1C9ukbp2jyqjx4i2UQk9Rp9k6dO6ReJH8pInC3XJXBzO_f3_5m0gmEBtTbq70PZkYW33ypoBd9Fbk_YG9kMmHOpwXyXp5lyI1UgeHCEmrtatIZkkfbi0lm5sHq6-8HZFFxZpCXHy8AP5fKGpXGgq18odWVeENQ5L3LRGZp7IJSH_dY3bII2ri9dY6iNkXYJjht8k4V_FytSob9ZIT3uknE1Rlv1qTVzLUMvjOP4HaHvRcA=="
