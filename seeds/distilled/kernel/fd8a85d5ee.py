import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp16", "stop_1": "i32", "n0_2": "i32", "n1_2": "i32", "x_2": "*i32", "n1_3": "i32", "x_3": "*i32", "n0_4": "i32", "x_4": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(n1_0, x_0, stop_1, n0_2, n1_2, x_2, n1_3, x_3, n0_4, x_4):
    v0 = tl.make_tensor_descriptor(x_0, [64, n1_0], [16, 1], [64, 16], padding_option="nan").load([0, 0])
    v15 = v0
    for i1 in tl.range(0, stop_1, 1, num_stages=2, warp_specialize=True):
        v3 = tl.full([16, 8], 2, tl.int32)
        offsets0 = (tl.program_id(0) * 16 + tl.arange(0, 16)).to(tl.int64)
        offsets1 = (tl.arange(0, 8)).to(tl.int64)
        v4 = tl.load(x_2 + i1 * 264 + offsets0[:, None] + offsets1[None, :] * 33, (offsets0[:, None] < n0_2) & (offsets1[None, :] < n1_2), 0)
        v5 = tl.interleave(v3, v4)
        v6 = i1 - v5
        v10 = v6
        for i7 in range(0, 0, 1):
            offsets2 = tl.program_id(0) * 16 + tl.arange(0, 16)
            offsets3 = tl.minimum(tl.arange(0, 16), n1_3 - 1)
            v9 = tl.load(x_3 + i1 * 480 + offsets2[:, None] * 15 + offsets3[None, :])
            v10 = v9
        v11 = v10.to(tl.float16)
        v12 = tl.dot(v15, v11, out_dtype=tl.float16)
        v13 = -v12
        v14 = v15 + v13
        v15 = v14
    tl.atomic_add(x_4 + tl.arange(0, 64)[:, None] * 16 + tl.arange(0, 16)[None, :], v15, tl.arange(0, 64)[:, None] < n0_4, sem="acq_rel", scope="gpu")


SPEC = "08a18466:eJy1lT1v3DYYxynnkjiJE9_aLUHR_c4OOnRyl36CdMlC0BIlEZZIlaR8Tic7nQq0wUl-AbI1uNOd4zhwGxQouglUV3-FoN8kfag7yY7hNG2aQoMekRT5vPz-D79_8OCrrx8-vOmgDSo5jRD648n1L_dfhCz5IvC3-v1e74fnPI3xgMhEdY6sqTQJqHJ-ppysRxT7CfZTxQSvflGEM82-pVhsUulHYmAKj66nQXk8IJtU4YRKTNPy15hoybYw40pLzAXf8FjcLTYS4m6Ur0gEP2I_SlWIPcqFjMuXyg2pl8JhIeO6fDEIEuymOBYeLX_zEzgWhyKGRyYhc7FLlFbl7oLjnIqfdoe7ByceVa5kiRYSR4J4WY7ysZ_0P8_XusPX6JOpsBsobaYDybSm3BRSRLRXFjFEonYRQmOyBcabN2-e29hCwoNe2Zr9zlSB84wHzjQhngcGKlTIfI0minJF-87s3XMKyJ7UaEq34Bit8rWlKSSBgYN5107SpD7uRKZcs5ji-bqqHZivNscDeGHh-4pqZQ5TblNDPTNxQ8FcasYe0eQwEQoqskmLiMiAmuOIEusdttGgEfg64oQ_HvM-7u1NlEtg2VI1Yqsroy3cezpZT32fyjpVpx1k2u2qqiyHByNfyCxfblOZoR8LCemgu6jjHEGxFVPWe_PyzHkI3hyffdLk_JdIqjaQ6hxrC68iIRKccqhKhH3iQiHL3z2mZqwQ18VxGmmGZ_6aqR-RuownFlusEuoyEgGY1bH9yVIbMTc2U5dIyaiHdib2cNxvctAxNgfZbp47ubWG-UIb5dODQ1cAuYTrLL9ST-fdxeFOsUmilD5b2R4ejGeQddrJ1-izC2ih-rU6XieKzijb6zaY7aG3ODsz-6gQ0qMyd9B7gOs5DXgXgbu32ALn3JsBtwcHnzqL_5K56h3MFSqGssyAq56nHBIfcFhkRWajbbNupkSpNIZ9T3QoRRqE2G4XQAEn843HUgyUKagX0N44JmqjNvu1-dIVcZLCKmy_zLhuDWOfRZEphA6pfNb7bsx7eKUp6r0abMt6O7TYsL7SsG6_Tzt3zSyKyljOj6wzEqSzSbP86ryo3fxKZxtqfajSdS0BySy_1k45V3em6hF0tkdxud0I5WYznV170ugEQZ000cw1R5BjGEvBK_Nh2jHnFFN-LMWYdyhm24rj-lwci21kDfo3mhFA_9O_Q9-a9-d9dt8qYCaBfSuBy3utM9cAcj646d5dbjWwPG-6-7UG_vxYjRc45E3TvUQD1YdpoF-4EYmTS8mvm_hqA_ZyA_bqW2Bf3za1Z3X_zm4cjO1VmeW35s0NCnjTMj3yBIwutS0vX7i18wKYSYEZosFZWDPhNAA7y2-f9f-l-meoRZbfOffz7fNiyO4cHBEtYrinYeEwW36N7jaAVP_k2kVnKJT_HYW17v95_07nQrqEhPfW_VCFULgIrHP970LpR4rGU-J-gyWNCuWKhI6CJH1s2979BoW1BoX7F-_zqnGvxmH4F90FYVI="
