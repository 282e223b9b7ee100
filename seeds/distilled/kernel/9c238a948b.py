import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "i32", "stride0_0": "i32", "x_0": "*fp8e5", "x_1": "*fp8e4nv", "x_2": "*u8", "x_3": "*u8", "stride0_4": "i32", "x_4": "*fp16"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 3, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, stride0_0, x_0, x_1, x_2, x_3, stride0_4, x_4):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v9 = v0
    address1 = x_3 + tl.arange(0, 32)[:, None] * 3 + tl.arange(0, 1)[None, :] * 3
    for i1 in tl.range(0, 8, 1, num_stages=4):
        v3 = tl.load(x_0 + 4 + i1 * 2048 + tl.arange(0, 128)[:, None] * stride0_0 + tl.arange(0, 32)[None, :], tl.arange(0, 128)[:, None] < n0_0, -1.0)
        offsets0 = tl.minimum(tl.arange(0, 32), 16 - 1)
        v4 = tl.load(x_1 + tl.arange(0, 32)[:, None] + offsets0[None, :] * 32)
        v5 = tl.load(x_2 + tl.arange(0, 128)[:, None] + tl.arange(0, 1)[None, :])
        v6 = tl.load(address1)
        v7 = tl.dot_scaled(v3, v5, "e5m2", v4, v6, "e4m3", None, fast_math=True)
        v8 = v9 + v7
        v9 = v8
        address1 = address1 + 96
    v10 = v9.to(tl.float16)
    tl.make_tensor_descriptor(x_4, [128, 32], [stride0_4, 1], [128, 32]).store([0, 0], v10)


SPEC = "ae20a67e:eJyllk1v2zYYgKXYbdOccttxBnbeYOdjKHbKab-gu_TCMRIlEZFIgaTidKdkOxUYBlvODOxaS3GcOEhXFBh2E6TbUB923aE_ZJftpRxbTvPRtJEPokRSJJ_nJV-_ePr02--ePVsxjR0iGPEN4--__v3n11OPht-4zl5rbbP5y4hFAWpjEcr6iS5KhV0ia8e6bCkss1eE4W2fICdETiQpZ8XvEjOq6A8E8V0iHJ-389Qm25Gbjdt4l0gUEoFIlL0JsBJ0D1EmlUCMsx2bBlm6E2JrJ3uNfeiIHD-SHrIJ4yLIzqTlETuCwTzKVHbadkNkRSjgNsnelF-JAsIUVjCL6ds_nBAmgzwewE-EHrWQhaWSWc80zUnN7XUO-8cWh66YqW5sxIkTrq_Fb_cbnYN0F_sRGTS_au53-gOHi278uKrvGj-nAjOX9Ixl8wRWJKlUMHh-JiKmaEA0KaHycfVIwsUnHuYLQOuvfc5DFDHBfR852FJcZH_aVE4xYMtCQeQrirYjxyEiHzo-VjBefq7dIBkSi2IfmOdj3UkL8akV5EMLC0GJbex3e3FsxgO6vtaJl6p19PuJz7HdjWtx6oRPyGa5-HfGF8O2oOUIKUyJrCfbWJI0AKPy0IArwXtQ-g-ukbbsAYrm1rzYylIubCJiwxxK8EmZaw5DbNtQMFLpUUfVjyRhkrTM6b1ppiWw-pDsaY4y3moMwSi1iYwbupKE5ciTZeN8RvGiaXFeYS07FOM23BB3HEmUzI8jpgOG2PmR5XFqkTyxscKpDIBu6mPhkmIUMeDnMmg0hOjRq53Dy4dYSggtmZ8rT_DI9ZD-nAseji4-nAjelnlKbJc0kwDLnTOLB2EEVUg_5UkZsYlDfT9PufKIePll66eENVHz8EhaGCaxVWg5o-kSFt43yveDPdT87WhqfypqslXPp0so8izrzDzW46Gu3mC7cUOLbLwnMvuAxKySuHoh0TRukmjM5M1kTiUac4mN1blEs1FJvKIwf19hflnhJXGAkZGpt_wab8WneWullo-D8FpxB4C_NcM_4ztZMvJyKkWxwP9B_DJ6ApvIBPaffzr7D28g4_oNVLGHOVTwzVvgX9k_t8Efkb2QM93t5p3z8QZupL42ow5U3-7n1eiXgv5hCb1xHfO7HFy3cq99LPdGhb1Wq7B_f6-Yvwv2-YFV3Bv7-gL2Sc24wv3E5grp84kA_UdVOjms1R88fAHpPlReY-B7MiGbwdpA6MJGsD6CN9NuxXheRFgtjURVIRYqaqeQ-iJIfVjBakYOJG-YqvIKnZNBSzdergaPlx4dDOVz-CfxPMj2O93lfqKzfTde0W1aX5d5-_HBMRBhWii06b8C7pagIeRbnZQF6XRX3hmfaaQelyqfRVMxDaHeLIJ6NwbQPfbr1YzXu8t2vWO6s_WwF8fm2CdYzw3ptRg_zrPOxpWsszGLhBLhZNUoph8qD73O_3gkjDw="
