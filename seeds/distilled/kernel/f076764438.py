import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "x_2": "*fp8e5", "x_3": "tensordesc<fp16[16, 32]>", "n1_4": "i32", "x_4": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, stop_1, n0_2, x_2, x_3, n1_4, x_4):
    descriptor1 = tl.make_tensor_descriptor(x_4 + tl.program_id(1) * 16384, [256, n1_4], [64, 1], [128, 16])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=4, flatten=True):
        v1 = tl.full([128, 16], 0.0, tl.float32)
        v9 = v1
        descriptor0 = tl.make_tensor_descriptor(x_2 + i0 * 65536, [n0_2, 256], [256, 1], [128, 32])
        for i2 in tl.range(0, stop_1, 1, num_stages=2, disallow_acc_multi_buffer=True):
            v4 = descriptor0.load([tl.program_id(0) * 128, i2 * 32])
            v5 = v4.to(tl.float16)
            v6 = x_3.load([tl.program_id(1) * 16, i0 * 32 + i2 * 128])
            v7 = tl.permute(v6, (1, 0))
            v8 = tl.dot(v5, v7, v9)
            v9 = v8
        descriptor1.store([tl.program_id(0) * 128, i0 * 16], v9)


SPEC = "1f5924d4:eJytlD9v20YYh4-OkjidNBdFoU9Q6I9TtJ089ROkS5bDmTxKh1B3xB1pCZmkbulQkJQtILNEyXEVOAmydCOOQxcrU-dMXfsZ1Pco0aIbBEWbAoJ4AnW8932e98dnjx59_8Pjx59Z6AmVnHoIHf929Mf5ZY_533Xd4bcPm89e8LCPB0T6qnZpliogXaqyV5STE49i18duqJjg-WtFOAvYU4rFKZWuJwY6dehJ2M1WA3JKFfapxDTM3vZJINkQM64CibngTxzWb7whHuzArheqHnYoF7KfvVR2jzohnNJjPMgmBwfW-s_fJ1E8nblCRtFPqSS8SyeoZl3CwxVTAeVBvpIhD1ifQqnCzy9CbnZTJ6-UX3vjCeHjkEvhedgldiBk9qvD1LYKYtu4H3oBwyeh61Kpl65HAnh4fmVIYOVTmxEPetUrs8mA8Jjd1-OFORM3zxbKJh6RNT1jnXY8iROUmFU0mV7YAhonPIgTK5m7fqedXI_q0Tg9JV5IZ82vmqOo6C9OHuzvx9bPZbOH1iXwg3UIB-hK4_rlvnEiA13hQH39ESq6QuXg31HJSyr6H6gsbSIlow7a4WmVeA7zLZ4kOdjiSe7sWz6fXjlU2ZL5UAb2BHHipJakrv8NfQj3G9F79OVScNwTKtDLgWRFKSnUTpuouLSy4tKZnxBFi-WRlfZhOtX59Qgh1JiTIazRZrOxXpih7QHVJrpZtrKl8onNeNda-sRxYIFS1WNugBaKckVb1vbatNICOVrSoTGhkrWF4LOECWfQhPlp_kJ9OA2hd8iC76tSyG5PfrU3VOzSqwFcsHBdRQOl94O8sHuC2VTPHRIQyBhUkALNLtWGh2k2L5HrlUeJKRybVtEM2pg_pVL8OOdN3C49QHnFoM6GuP18sbW7Bf0O1RDS2zPyPMui6dwmCmb3rhHV-tqIiGsjGNkPZd3b_aVuVH1eqsr_pmrrqLU11rFua0J11LgebTVt0MaqaMr-D02Nda0iqVaVhNAtzBe-UPB2O92RzkvSN8Odf4T0GKB2SqgFkPUI6ZvH5XpSVFGcDqiA8BIi3Q8DGif3dwQb9fjeOBXSoTKxkHk_OAIcHO7DMrl7_874F0hoCAklAVX5KIoPp68qUiB6kkbxg_foiw9ik9-KzT4vnZ2IM5OXeuHhDN1KS0UD-pS0HN9oON5JOEPr40-Jif7vMYF0tPBRmY7jfJeNo4rGThs05pVgRNFfqk8l9w=="
