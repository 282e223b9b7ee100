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


SPEC = "4eecf6cf:eJytlD9v1EgUwMfJAhLFaUVDhVi-ANpNTqeDKgU60V0DDc1oYo93R3hnrJkxiag2UKC74mR7k0g0NPvHScgp3HV01kybfAVEh8SXyL3ZXW924XJIJyo_2R6_936_9_zbo0e_PH7y5LqHnlLJaYTQr58f3tgr_CQg9-81Xx3ypIu3iIxV7ciFSpM2VSsHLvY1UWXRJdtc0nb5jnKyGVEcxjhMFBPc_KUIZ5o9p1g8ozKMxFY5Cuhm0i77K5539uZBP832B6GQafr7SBLepn1U845iKhVTmnJtj2XCNetSSCtie5DwDuOaBmaxlL8jIWKccCmiCIfE10KW7wOmSAQJMfF93E0izfBmEoZUmiKMiIaP2xPXFVYx9RmJoEh77A65DiLmd-3O2OXEzd2x8klEZM0O2Ppa1s9ylLso7e8f-IJDEVxnuZcPw7j1U75RT3dGz0iU0EHzbrOXTtrL8mvzx5n3R9XqqgcpiGa-OdKSwb0E0tiF9s2fF-0Tqc0CDRqbJTaLRMr_ScR8ScQsETGFT6RkNEC9rJ_nK1MK-eq8tf7-SUCVL1kMCXEkSJDlteppI_2AbhWC445Q2hRbkk1SjqBG2vQml_XhJlF0Ev7ojbowM2qvgRDaGJJtCL3z83Pv0E1SB1g1b8_DVlmomPiMt70iJkEAARqpDgs1GivKFW150yvkmYBEBd12fFV-58yDw0AfCs8hdi_QWO1B1rN7JTqpEM_etycXzCdn7PEWXLAIQ0W1MvMBtWO_I5hPzTAgmoxUF9CPwG6bGsfA9TnHaY4jSlzR2LWJBtDC8DmV4uWQN3GrGr87xuE-nOZduA9FT54MtnHr9XhqdIL87BMy08TWlmX6L26uzNw06v_lpvzKDZq5AUioMXUDas7RhRv0PdycfqzP1dQXxfyAvi3GXCLGfFuMrcTYS8S8cGLWKgGnH-2M_9oy_5-X-Q8CAf-JqxfbUruyuvMWljGBZSQaZqmXZlf33y1ogsWWNM2ufUA3Kzu2smOXNme2Lrv1ysiut7Qs5fcQsnHamws57c2M7LopWIYauOOXQf1i2neA2_oytway009Y23c5XS7gVaZp-g800-id"
