import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"start_0": "i32", "stop_0": "i32", "x_1": "*u8", "n1_2": "i32", "x_2": "*fp16", "n0_3": "i32", "n1_3": "i32", "x_3": "*u8", "n0_4": "i32", "stride0_4": "i32", "n1_4": "i32", "x_4": "*fp8e4b8"}
ATTRS = {"start_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "waves_per_eu": 4, "matrix_instr_nonkdim": 16, "schedule_hint": "attention"}


@triton.jit
def kernel(start_0, stop_0, x_1, n1_2, x_2, n0_3, n1_3, x_3, n0_4, stride0_4, n1_4, x_4):
    v0 = tl.full([32, 32], 0.0, tl.float32)
    v12 = v0
    for i1 in tl.range(0, 2, 1, num_stages=2):
        v10 = v12
        address0 = x_1
        for i3 in range(start_0, stop_0, 1):
            tl.assume(tl.program_id(0) >= 0)
            offsets1 = tl.program_id(0) * 32 + tl.arange(0, 32)
            offsets2 = i1 * 4 + i3 * 8 + tl.arange(0, 4)
            v5 = tl.load(address0 + offsets1[:, None] * 64 + offsets2[None, :])
            offsets3 = tl.minimum(i3 * 128 + tl.arange(0, 128), n1_2 - 1)
            v6 = tl.load(x_2 + 1 + i1 * 32705 + tl.arange(0, 32)[:, None] * 1022 + offsets3[None, :])
            offsets4 = (tl.arange(0, 64)) % n0_3
            offsets5 = (i1 * 32 + i3 * 64 + tl.arange(0, 32)) % n1_3
            v7 = tl.load(x_3 + offsets4[:, None] + offsets5[None, :] * 33)
            v8 = tl.dot_scaled(v6, None, "fp16", v7, v5, "e2m1", None)
            v9 = v10 + v8
            v10 = v9
        v11 = v12 + v10
        v12 = v11
    v13 = v12.to(tl.float8e4b8)
    tl.store(x_4 + tl.program_id(0) * 961 + tl.arange(0, 32)[:, None] * stride0_4 + tl.arange(0, 32)[None, :], v13, (tl.arange(0, 32)[:, None] < n0_4) & (tl.arange(0, 32)[None, :] < n1_4))


SPEC = "0487abf6:eJy1ls1u20YQx0lZiR07QfMGltGeC8lyC7cnn_oEKVDksliTS5EwySV2SUvppbLdS4C2kKjYQAv0UomS5dhwGgQoemOWV-vQF8ibNO4sKUqy44-0QaUDh_vBnZnff4Z8-ujRV18_fryoKluEucRWlF-Mj77ZPzIt78ua0fjis_IPQzdwUB0zjxePpMl9XCM8fkFcvGkTZHjICLhF3eR3jl3Lt74liG4TZti0Hkc62Qxq8XEdbxOOPMIQCYqvHOwzq4Esl_sMudTd0i3n4Utsww5k2AE3kU5cypz4hGsm0QM4xbRcf4h9n7g-HPW8XvOQFiCH6iR-lT4ncGAKy8ls9A_DA3eQSR34M8-0NKRh7vO4U1DV0ZLVaT07ONQobMWu3w6VsGd41dWwVGrtRNvYDki3_Gm52TroGpS1w_uT6bbyY8SwWyMdpaD2uTxSE0cQGbe49E6csAB8dIjME_PF8fSWeLN31BMz6Sy8tCn1UOAyatvIwJpPWfynbvEsK1jTkBPYvoU2A8MgTAwMO82GOJVkEPeIZmEbci-O5SYJxrY0Rww0zJhFdKXZ7oShGnat6morLEzCCccBLk4DLPyUB7igHgEosAMbsxuCTA4DVwIi-k3hJrPq-b_D3R2knqHysz7XMLivJDL0vnRkOriQDsrMzI0zU5zkYf-gZ1Ost8M74W_Belgqtt4oK4M6s1I_InCclJX0UlXTy5oaOSB8vl9SlOJCDzfAVM7PVXUoy8GENJbjiVmJI8p0wkJFHXAPa5ZbUwce1nUwlIibluErfU5cTipqdi2rURqSMiANyYCHGxsQJLN0AqacJB4cKH-nedrHK5PTKYd0vTiuwwVRw-DE56KvmdTSiOjp2MdD0vCoK7dFkKEaEcPAhVTXXKA7gOraxJwkeZ6TAeYcSg-O8E1Gg5qJpA5qgKw_VkSP0ToXJxp1vADukYP5lujJyXin20CVn_sZY0jy6KEipscnSRy3cgh3JZfK52HprAkcPr7EIc449KRvF1nIdJw1Mxjn8Lsaxtz1MNQMhno1DHUCozSa-3uCYzT3dgbI6LvX_xrJpKKSC3Ai7kCFZGCSm8CIHIy4BUxE9BqpRJqNHe9KSLs9t4JW84qBKIWsFCC3mpNLyYzO90TmXSJmuM2nxbNRAmifXA1NfQdYaWPCa7Z4lqe8_nqbE1OVW8qnPCF3uXxWZompKx9SQNP-d5GWLk--vozEf6NV7tUZ9jJwqXklt72eW0bVnNtK2ukkyuoMymSMsjpbhHu_iszxrACPdOojuYMAzoVJe-zcnb_zFNZ5vnnW7NomT1XQZWCQVafyAgwEYLY4NHNGORdDWJM9RwxZbibHExNhv_AcGn8AjR_7kIqhAe9riMg3hXwPA9x2eG_64iou7Az4E_h6eOLEzVb73njF0nRFYfHCiqWDnvwCaIcPwoHhrZO1zXX5uru_cwgZd6VyYNUByIAy0mo_eKOUcsEmmWCz9pLKtAMiSUXaAZFOJTpVK8jtg_v78vJEnsvjdtIZzb1-D3km79dMrpPnrWI85CbIBRSRC1LqbixIaV4pyO-lINdy9S2nbWSYOfzOuBTqpSGQ6Vou05zfaH43mdFq6x9NkL1a"
