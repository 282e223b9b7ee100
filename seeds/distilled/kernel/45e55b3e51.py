import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"x_0": "*fp64", "stop_1": "i32", "x_2": "*i1", "x_3": "*i64", "x_4": "tensordesc<fp16[4, 64]>", "n0_5": "i32", "stride0_5": "i32", "n1_5": "i32", "x_5": "*fp16", "x_6": "*fp64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16, "instrumentation_mode": "fpsan"}


@triton.jit
def kernel(x_0, stop_1, x_2, x_3, x_4, n0_5, stride0_5, n1_5, x_5, x_6):
    v0 = tl.reshape(tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 1024 + tl.program_id(2) * 2048, [1, 1, 64, 16], [4096, 4096, 16, 1], [1, 1, 64, 16]).load([0, 0, 0, 0]), [64, 16])
    v1 = tl.sum(v0, 0)
    v8 = v1
    address1 = x_3
    offsets3 = tl.program_id(2) * 4 + tl.arange(0, 4)
    offsets4 = 2 * 64 + tl.arange(0, 64)
    address5 = x_5 + tl.program_id(0) * 11768 + offsets3[:, None] * stride0_5 + offsets4[None, :]
    for i2 in tl.range(2, stop_1, 3, warp_specialize=True):
        offsets0 = i2 * 16 + tl.arange(0, 16)
        v4 = tl.load(x_2 + 1 + offsets0)
        offsets2 = (i2 * 16 + tl.arange(0, 16)) % 367
        v5 = tl.load(address1 + offsets2, v4, 0, cache_modifier=".cv")
        v6 = v5.to(tl.float64)
        v7 = x_4.load([0, tl.program_id(0) * 64 + i2 * 128])
        offsets6 = i2 * 64 + tl.arange(0, 64)
        tl.store(address5, v7, (offsets3[:, None] < n0_5) & (offsets6[None, :] < n1_5))
        v8 = v6
        address5 = address5 + 3 * 64
    v9 = v8 * v1
    tl.store(x_6 + tl.program_id(0) * 127 + tl.program_id(2) * 254 + tl.arange(0, 16), v9, tl.arange(0, 16) < 127)


SPEC = "5c3215ed:eJytVr9v20YUPtpyorSLtqBD0aFdW0h27KGTp_4F6dC0wOFMHsWDSR57R1pOlthAlqJFIVK2gYytRclKbDgJAhSdQpBrBPQv8N_QsUNR9x0p6ocdIYFtCBAffxzfe9_3ve_40_3733z74MFHGtqkwqU2Qt-9fPrz_nOLeV83ze3G8mr914EbOLhFhCerz1QofdKksnKkYt0nMnlBXbJhU2x62Awk4272UhKX-ewRxXyLCtPmrTQ26EbQTI5bZItK7FGBaZC8dogv2DZmrvQFdrm7aTCnFm96RN9MXhEbFmLTDqSFDepy4SQnUreoEUAyi7l-8rzV9LAeYIcbNHmdvyVwqOsTH6rIr8amB7X8kf9jizvwE57FdKwT6cuks6AtDH8YdNr7B6cGlbpgns8FtjkxwghFXdNbuxet19pn6JM-Vy-QftpvCeb71E1jwW1a724QSfNwuQgd6Fl2EEJdsg3B-fn5QKFgEbdZT8ZhI-lLaJO5Ta3vEcOAAMXSYqaPepK6kja04ljXYkBc-KhPtyGrL6GePjTKoN6opm5ST3aGFYSGVXQqAtdnDsWjZ9PxhdGK9LgFB8xNU1K43dMtznSadg3iEyiI6ozYsU1Ek6bHNiWqLKzaWDiEIruPqOC7h9u4_rS3EZgmFTlAwxpKy7VZliTtg2cCSNIhaeCEkVbAGNZC9GSwSamHgWSZAjpMop4eSJ87sP4h0P_QSXbaB4cmF2FUHS_TfokFIEY7C3cXTyb9ACbp8eSUetNn3MuOAleJhBrplGyTVzbnHg5cIMzGJtGB7uRPg8lCbETXsRPYPsNFf2nftElO9qmaADzqEpSdHatFSvY206F-nQjBqIF2eyo5buz1pE4AyLvZIVtZDjtRtBCpqB0tlo3tH3QLoVWi31kjVCr77IK4kkJYxWEFFdraA23VcnHtgbjQlLpiLgwqQjRPWhckpZWSCoeaV2oqHElKZbmenromc-lITIPABdiaLrChBkkNSlZilvaJBKXAy059S_CgaWHFWxPg740Y7ArekumJzh0vgHPsELmZdnMPUHpcLvUIOA61H9M8cyHFEcRLAH4upsoZ-vxaIGvvAxnNmVsAmd88yLF0QLrzUR4rM_tQlGNqNMHWWoJ4s4BnL2ZOMfFRTsHhV_oWIG7bacx9i4rf6oqTlZITBTy0nhaVjlhR9htGt8YzvrQDg3_Zgm-rBxprUWV92oKzCwRqMwRqIwLXEXq7UzConZ9rEwYXb8KEteHHO2Mbhnia0BmCjjwuYS_cKifhkvyzGaNFM0Z7b8poG2uQJh2_Lss6eRF5cgAIUIUSuKDt8PYZ-qKEKLu0S6FZmBCqrJc6R1MoTSTfGEk-QtqV4aoOl95M4Fp6U8I1_PKfd0xAdnECstkJmFj77CwYKvnNzMKRtAB4G6LRPCjJ52EjD9_pRU-6bh2vltZfza1_ULQwdR3az-903cbli0D66izp3_-dFY3loxPeOjjKdyjPfhhGd8oBiqra7vQeWkrhzhn6dL4U3v_B8ld4Zbt7fNHsOo_R2_-uZ3bzCL4anXP3k7XZ7xvt32kG2v8DhTPzGg=="
