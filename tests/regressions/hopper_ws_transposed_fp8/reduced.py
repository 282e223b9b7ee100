import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp8e5", "x_1": "*fp8e5", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v7 = v0
    descriptor0 = tl.make_tensor_descriptor(x_0, [32, 128], [128, 1], [32, 128])
    descriptor1 = tl.make_tensor_descriptor(x_1, [32, 16], [16, 1], [32, 16])
    for i1 in tl.range(0, 2, 1, warp_specialize=True):
        v3 = descriptor0.load([0, 0])
        v4 = tl.permute(v3, (1, 0))
        v5 = descriptor1.load([0, 0])
        v6 = tl.dot(v4, v5)
        v7 = v6
    tl.store(x_2 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v7)


SPEC = "4a9bac30:eJzNlL9vEzEUx31tKYgpM2LoXwBpKyTgD2BlKUsXy7l7d7G4s0-2r62YUhbEgHR3KZGYk8u10CrAxnZy1vIvsPCHwHPSNEDFAgN48bP8433f573nlzs7j57s7t70yFNQAmJCoq93H7-u_SxgDx-0X5yILKH7TKV67a0ztWER6ObY2b5huqkTdiAURM17EKwTAw1TGmaaSzH9oJnghj8DKvdAhbHct1UAnSxq-p7nkX7eHxz7UuCTwhQlKUdhur1Vnvda-WG1x-IMhu077V4-GIZSFeX15X5BXlWKiQj6ZMUb433Dffs2BaW5NiCMPVOZMDwBJ1cZe7pcQvrjSqb2x6g-xlKmNBNKxjENmW-kaj4FXLMYtVPm-zTJYsNpJwtDULYOY2bQn504QFSn4HMWY7zTU3fJwYi5n9jaZ0pxCEiv6JelVw759lZerizjORpMAtC-4il6pLFkQVGullWY3od75cZ5L_9CbtVS0K7Uxtb7is-8VigTtpsqQbr6iOAYsQO0vuE4ccS7iKjdXJqbTa1T5nMReXXKggANUukuDw0ZaxAaNr353PaqGTdSw4HDqZ2GWhvFUSXqdduQzl1OFjAvjtrJku7svD3dx4nKMNSA22O_K7kPdhQwwyqdINoqZioC6wLsMA2XuOxpDMyppC4sMkTNo2eg5OHwgLbfjOdJmEP63CJ2_th02jT5oMZaSDIDRbm2wHje2yhWDyupAlClR7CsrjK_dsm89e-Rty6Jt_4D4Ju_AF_5GfgwkNjC68uSLteuPT_hSaqwJzQ077B5MmweZlBgLy_WBxiSVJAX17-Q2wu-0znY_oJr_7dYL_JIvD_mixqvAO7_Nd_AObvge5IJ_A0igWBrpnWW4N2J6SqZRV3KhYEI_5Bx11mBPdZdxBujdebLJMXaDWjC9FM7cgcal4KtRQpmkD_fINO5u1kG8u8dQY22"
