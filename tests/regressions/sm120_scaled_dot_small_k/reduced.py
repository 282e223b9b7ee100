import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0):
    v0 = tl.full([16, 16], 0, tl.uint8)
    v1 = tl.full([16, 16], 0, tl.uint8)
    v2 = tl.full([16, 1], 0, tl.uint8)
    v3 = tl.full([16, 1], 0, tl.uint8)
    v4 = tl.dot_scaled(v0, v2, "e2m1", v1, v3, "e2m1", None)
    tl.store(x_0 + tl.arange(0, 16)[:, None] * 16 + tl.arange(0, 16)[None, :], v4)


SPEC = "69ece5a7:eJyFkb1uE0EUhWdtV1R5AAoewTYN4gF4gtCkGV3v3v1RdmdWc2dii4pUCNGsbYhECfZ67SQooaBfzdZIPAEvQmFm7WAiBKKao_nOzLk69_Xx8bPnJycPPHaKSmDK2I8v3xbv1r4J4Olg2H-1ESbjY1A59S5bSRoipHrdal8D1VUGE6Ewqm9RwChFHuY8NJRI0XwmEIlOXiCXZ6jCVI5tGeDIRPXc8zw2Ly4u1r4U7kuhpzM2-2iezI6OivPyDFKDH_ovi_vc-w_v7Ln3L979G78MpObkQ4rBdNabLcP88dBlvGVep_vGDZvr-NEijWmJw2xw6wTPwT8lDr6SRHahfiH1J9q05t3PzfVBctCdjfoN1D3QvQLfN5lJQaN7HgJpnoGOrRuzJC0VFtPed_awGqtEaxRNmblaac4YW8LEie12u2mLjkFE_fogB3UpVYBqxryK3IiJiLwqhyBwgpUUJ6FmK0JBOPD2Z99zeaA0q3DigjS5RirSKgnQyRZivsu9UUboJEN-57OHizu3vR67g8swJHR45ccy8dEuA9Dg2nVZZQoqQrsxAtIkEhjYCohM5t7e6FhJE8U8ERojVHYVtyqwa4pNGLqV2U--zHLj7lxTdGqXraE-X0x4__1q5Dyodhv96rFmH9c0dV0UPwEHVUq4"
