import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*i8", "n0_1": "constexpr", "n1_1": "i32", "x_1": "*i8", "x_2": "*i32", "x_3": "*i32"}
CONSTEXPRS = {"n0_1": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, n0_1, n1_1, x_1, x_2, x_3):
    v0 = tl.full([2, 4, 2], 1, tl.int32)
    offsets0 = tl.minimum(tl.arange(0, 2), 2 - 1)
    v1 = tl.load(x_0 + 55 + tl.arange(0, 2)[:, None, None] * 88 + tl.arange(0, 4)[None, :, None] * -18 + offsets0[None, None, :])
    index1 = tl.arange(0, 2) + -2
    v2 = tl.broadcast_to(index1[:, None, None].to(tl.int8), [2, 2, 2])
    offsets2 = tl.minimum(tl.arange(0, 2), n0_1 - 1)
    v3 = tl.load(x_1 + 1 + tl.program_id(0) * 2 + offsets2[:, None, None] * 2 + tl.arange(0, 2)[None, :, None] * 2 + tl.arange(0, 2)[None, None, :] * -1, tl.arange(0, 2)[None, :, None] < n1_1, v2)
    tl.assume(tl.program_id(0) >= 0)
    v4 = tl.load(x_2 + tl.program_id(0) * 16 + tl.arange(0, 2)[:, None, None] * 8 + tl.arange(0, 4)[None, :, None] * 2 + tl.arange(0, 2)[None, None, :])
    v5 = tl.dot(v1, v3, v4, out_dtype=tl.int32)
    v6 = v0 + v5
    v7 = tl.sum(v6, 2)
    tl.make_tensor_descriptor(x_3 + tl.program_id(0) * 8, [2, 4], [4, 1], [2, 4]).store([0, 0], v7)


SPEC = "27691cf6:eJyllUGT2zQUx2U3bXc47Y0b9MAHiNMDhQ_AJygzTC8axX62NbEljyRvAqfudDjAKXFgZ3qEtePd7XZaGD6A61zbO6flG_ARCM-Ok7Sw7bL0Er3Rk_Ke_j_95e_u3__iywcPPrDICJSAiJDgj98_-vFJyJPPA3_iOP3-96cijemYqUTvnTWhNiwAXT0HwYYRUD-hfqq5FPUvmglu-DdA5QEoP5LjuvBgmAbV-ZgdgKYJKApp9VvMjOITyoU2igopRh6Pq2KUMHdU_coi3Ej9KNUh9UBIFVdPtRuCl2KxkAtTzW3LevXZaj59fHTiSvwTJswsI9kxvzuY2z17elgcsCiFn5yH06M8ksybZVb2M7_XJi_InXKsuDEg6kLJCPpVEWPDek4IydkEg9VqddocIWQi6Ffb0NmFA1JI5YGaE8suNTbORWCVCfM8DPYLHXLfWAsNQsOgG53VeuxbBXaszKclTLAHo5uuSlSCe1j6qz-bNCRtN89UKgyPgXYr6-1Et7w-H-NApe9rwPTCDSV3oc49ZlihY5SyiJgKoD5NBYt4IMCrS6Z1GuPeZyZUMg1C5GAgAFUvGnVxRa7kWNcFeAEMCjdicfLUlXGSYo7GTI_qvMVweDyh_ceLYer7oFDdly_qdc3lsqqmRwUXHkxmmb1W3ran36K6XJPFut2_zoZf00TJQLG4LhUkwIy2Nj3syN3Y7J_ZF-STf6DLh0zDO_FZO3z2Dl_1DnxkjY90-DpsjvUmPmuLzyI7fLa96vDZ_8a3vALfSSq6078B8iSRGm11AO_Jsr9m2cZO3oC8FGvuc0RYNr-UGfIoF33q_LDQLsPy1rIxWS6c3RRpp_AuOK_dhV697Xp9GzqYvZ1JL8jH14Z5uRevAdO6HCa51It79saL-9eH-R8RLjcIl1cgfKsFBxvZG2Xv7HSvW92PPYlv482t7HPrRu_wCXPdNE4jZrAuOu0YtZplt7aLMnLzIU6fKXx0XTxgGs-y2202s3uzW49ORwAJxUdb162l7YWbaiPjxrXPUQpX8cRIhcpIBdPZ7QvyYSkFDaU29Yb58v8wvwLvW7Fi2xuqWW8Dde89oeK3DWt1RM8jYE1DtDkAabjcfZ3L_nK9ujXD9G_mhEEr"
