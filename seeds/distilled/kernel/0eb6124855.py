import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*bf16", "stride0_3": "i32", "x_3": "*bf16", "x_4": "*fp32", "x_5": "*fp32"}
ATTRS = {"n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, n0_2, n1_2, x_2, stride0_3, x_3, x_4, x_5):
    descriptor1 = tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 16128, [63, 256], [stride0_3, 1], [64, 32])
    descriptor2 = tl.make_tensor_descriptor(x_5, [64, 512], [512, 1], [64, 64])
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True, warp_specialize=True):
        v1 = tl.full([64, 64], 0.0, tl.float32)
        v9 = v1
        address0 = x_2
        for i2 in tl.range(tl.program_id(0), stop_1, tl.num_programs(0), num_stages=2):
            v4 = tl.reshape(tl.make_tensor_descriptor(address0, [1, 1, n0_2, n1_2], [12240, 12240, 48, 1], [1, 1, 64, 32]).load([0, 0, i0 * 64, i2 * 32]), [64, 32])
            v5 = descriptor1.load([0, i0 * 32 + i2 * 128])
            v6 = tl.trans(v5, (1, 0))
            v7 = tl.dot(v4, v6)
            v8 = v9 + v7
            v9 = v8
        v10 = tl.load(x_4 + tl.program_id(0) * 64 + tl.arange(0, 64))
        v11 = tl.expand_dims(v10, 0)
        v12 = v9 + v11
        descriptor2.store([0, tl.program_id(0) * 64 + i0 * 128], v12)


SPEC = "3caac987:eJydlU9v2zYYxik3bdO0h50HbMgn2Jw_G7Bd6tM-QXfpYQQjUTZRiRRIKklzGJJsl20YICmOgZ0jW0maIV0xYNhNkK4xMOy-foB9ieylJdlOk6Jd4AMJieL7Ps-PD_3Dkydfff306ZKFnlHJqYeQ-ubfvw8zO3TIl1-0fzrhoY-3iAzU4qmZKk26VC0cm7mticozn2xzSbv5S8rJhkexG2A3VEzw4jdFONNsh2KxSaXria1i6NCNsJufKLtHnXXz2av6M0ldj9oau3on_51xpWXoU66Jhp2wLxya_-EGsCHuCR9-MugxG9tEaZUftCxr_M_3B1E8OHKFjKIfh5LwLj1AC9ZpQKViSsNW5ZkMuWY-BREiKI9D3mNcU6eYE5a_8oQIcMil8DzsElsLmf_pMEU8aB8T28Z-6GmGN0LXpbLIXI9o2Lw8Nx5hFVCbEQ8kl2fmIyPMY7Zf7I1MTdzuj5RNPCIXyiO2thofxAlKzCwaDI5tAaoJ13FiJakbrK0mnU60N9wkXkiP2p-0d6OJvDh5MH0dWz83UlsWlAC37OJUSwbPQihT_E_5rVvKL96UX1yVn9lESkYdVPuw0vjQqn1IklblQ3JnKu5wcO5QZUsWQBfYE8SJk4Uk3XBXPk86y9Fr9FEmzHFQusi2JJv0MYTGaTufDGtoMqxbQx_OnzpECHWWU7IN08vLS2SdmFPZA6fas-nKB5kKiM1418oC4jgwQUPVY65GI0W5oitWNbatIVgmNcrotnFXJReX7QxOLYOek8lbGkxqInTeGF8vLc9nJCbri7MtGLBwXUW1KmZoRnZPMJsWqUM0OQ6Egjht0iEY16WFUb9BFJ26W555lJiWsRHZOgIB6Q6V4ruUt_FqY_nF5cTzlK_MnrUnj4628eovowrtxObxp38V06plmefRDUjuvheS1HRaYbGuYVm-2J1ysW7mgm7N5fHYQlMwMG_QjB_fCKd4E075XnBSl_EaTHkNTHEFDJqC2T-parTxWkMCGmxYrF1l8S0qJkXKwnDIINh-qGmc3Kv9X-7Ed_eHQjpUJkbxcy74c3-o4X5Q5upwBNws96fpShbu7b2AQIcQaKLhDJo14GycLM7W3Lm_12yU70bx4iCtmC9VS-IOIP_47aTzCnHf-DwB3AfAlzO-edVu_C6416DGnYZoXOPsd24RtCsE4a8JStXZOgk53GNdDuwamuWUZkaUgj8nOCq6J0XY7WFzILpwH47qo5FKsaWKX23hB8DIwT5Rz4rUvMz3gOz6lKxx8WK3qGpXCXtBtwPCHewwX8XJwxqG1YmX9sFDptAckZrYoxmxBw_niQ1ezsUVbl5Jo_jRa_ThtZSWFTurSWjFDTytk9m3IJlz4GbBzG8dzM64NRfMVhPM_m2uzLeTfFcYDY_PrvAY76JyDkgU_QdTQABU"
