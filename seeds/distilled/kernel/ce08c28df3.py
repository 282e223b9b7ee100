import triton
import triton.language as tl

TARGET = "cuda:80"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp16", "x_2": "*fp16", "stride0_3": "i32", "x_3": "*fp16"}
ATTRS = {"stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True}


@triton.jit
def kernel(stop_0, n0_1, stride0_1, x_1, x_2, stride0_3, x_3):
    for i0 in tl.range(tl.program_id(0), 4, tl.num_programs(0), loop_unroll_factor=3, flatten=True, disable_licm=True):
        v1 = tl.full([32, 64], 0.0, tl.float32)
        v7 = v1
        descriptor0 = tl.make_tensor_descriptor(x_1 + i0 * 3968, [n0_1, 128], [stride0_1, 1], [32, 32])
        descriptor1 = tl.make_tensor_descriptor(x_2 + i0 * 10256, [128, 64], [80, 1], [32, 64])
        for i2 in tl.range(1, stop_0, 1, num_stages=3, flatten=True, warp_specialize=True):
            v4 = descriptor0.load([0, i2 * 32])
            v5 = descriptor1.load([i2 * 32, 0])
            v6 = tl.dot(v4, v5, v7)
            v7 = v6
        v8 = v7.to(tl.float16)
        tl.make_tensor_descriptor(x_3 + i0 * 2048, [32, 64], [stride0_3, 1], [32, 64]).store([0, 0], v8)


SPEC = "2188c192:eJydlD-P00gYxseXBVY0UB8nkZIKJRuETlegVNQIcQ3NaNZ-nYxwZqyZMbuiSkBCojjJdpaV6JASx7vcnhauuy6aaXc_wlHeN6ChgRlnN390K4hw41cee973eX7z-NWjR_d_f_z4qoeegGAQIVT79_PD16WfBOS3XxsvD1nSwztExHLznSulIh2Q07JHdpmAzvQ9MLIdAQ5jHCaScmY-SMKoos8A86cgwojv6CKA7aRjhp7nnf73aZhm-6OQizR9VQjCOjBEG967GISkUgFT5kgkTNEe2GY81stt_444j3HCBI8iHBJfcVH7J6CSRLYNJr6Pe0mkKN5OwhCELsOIKLulOXYKsIzBpySyo-kj95GbO6J-z_SzYZajfERbW-ne_oHPme3HVJZ7-TiMW1t5vZ0OiqckSmDUuN3op9X8WX5lvpx5f5xp8awWJaitk4gI_ddCCxFKL0mDWK8INQcJ61KmIDBLkmsXSJ7-iGSzIlmXPhGCQoAGE9ccN_Ym0id24g3tbMiGef7TzJC8Nlc53D8OQPqCxnYKHHESZPmGW23ezev19CP6peQMd7lUutwR1M2hCzs4tMbbREJV3vGKnj0Y8jWyV31Mdm35xV7eoTsuXetbY1E2p6WMiU9ZxytjEgS2QIXs0lChiQQmoenN7g2vqAxGJey6MyTzmyf9UloQduD8pO-WIa6anl7ro-Nz48_eNscLEtUn5mjH3jAPQwlK6jkaPfG7nPqgxwFRZBxSBoU1rQPGKXci587qowiImxg7jWhk5x8_A8FfjFkDN8_tvmmcyYeztkvPT_rVwmgXN99MZmwrn0_vIV21NXo6TS_gcemcR9vyuLEGD3QxD7TgMf0Wj-tr8jjpt-c8HizjuHX9-zj0Ko4VCIXs2SzMKOi1KQyss1urzr5t69lexjhrRwG3f4DLi8O_cak2-NMGLrGBI8qekX6aXd4f-0Ta9zbntmdXBgeCJ8w1ndpfxfslRDZqAtJs8yP6-X9kzDKZCsmeQ1IR2XNE1gSybkDqCx7tMx6u4enmj6fDrIIJXOM14_F8HoHWeQTa-iwBrVVOdWRmW1cRSNOvDaT2eQ=="
