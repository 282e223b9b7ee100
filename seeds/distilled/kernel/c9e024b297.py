import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*i32", "x_1": "tensordesc<u16[1, 32]>", "n1_2": "i32", "x_2": "*u16", "x_3": "*i32", "n1_4": "i32", "x_4": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "n1_2": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}, "n1_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, n1_2, x_2, x_3, n1_4, x_4):
    v0 = tl.load(x_0 + tl.program_id(0) * 9 + tl.program_id(2) * 18 + tl.arange(0, 8))
    v1 = x_1.gather((v0 & 7), tl.program_id(0) * 32 + tl.program_id(2) * 64)
    v2 = v1 * v1
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 584, [8, n1_2], [72, 1], [1, 32]).scatter(v2, (tl.arange(0, 8) * 7 & 7), tl.program_id(2) * 32)
    v3 = x_3 + tl.arange(0, 4)[:, None, None, None] * 512 + tl.arange(0, 32)[None, :, None, None] * 16 + tl.arange(0, 4)[None, None, :, None] * 4 + tl.arange(0, 4)[None, None, None, :] * 1
    v4 = tl.load(v3)
    v5 = tl.cumsum(v4, 2, reverse=True)
    tl.make_tensor_descriptor(x_4 + tl.program_id(0) * 1024, [4, n1_4, 4, 4], [256, 16, 4, 1], [4, 32, 4, 4]).atomic_and([0, 0, 0, 0], v5)


SPEC = "acf80f44:eJytlD9z00gYxldGzBmqzFXMcMO4oKKyHeYKqlQ3fABoaDQb6bW0E2lXs7vCgSpwN8PQSXLIQENj2XJCGP58Ao3U4oYPkK9BGXZty7HJhKS4xn6k_fOsfu_z7utHj_55_OTJTQPtAKfgIzT58f77m4kdOfhBp91-dUijwOpjHormkZZCYhdEMdHallgUeYB3KQe3-AwUb_tg9UKrFwnCaPlFYEokeQ4Wewq857N-OXJgO3KLQcNoTJ_2B_Hbg8xn2ElSlA7JZjdpxifor7zPiZRAyxFnPrSzbSxgJrtzGajtxAAhlOFdJU5PTw-1gYep2y5GjDvAE5SLENuEukYeYsfRYiQ80pNoLIAKaKtHiblEOewqKymSZi4kJw6IRA9BKAY30J-feEQlCcBazCqXLxaTy-O--rNYrydADY9tjxEbyszBEquPVU4jH3MXysOIYp-4FJwyx0JEgVr7SXqcRa5nESrBBV6OPa2cMuOsL8qPNgvCSD1bARY7ZaYHixfDXav9brwd9XrANbO75dynqooiPviizmRzEkrGLRdLT6FIjXQYdf5Om60EnaBbOaOWx4SsfsFszBEbC7wttDXHa5waK3iXsnOeMFoj3DEuIJ02v-3VrNNvezVtVc91eiLAvr-gd-wD1haWPhKa4aly_WthiYbKP3sOnGk2nSUb9c1TE5XzfapqoH21X2q0FKhJEPmShP6zJG3UfFLD2NuLD76uMBQ2Vox4nDRO0O0aXVmjq84l1Fims1Wn86r4jKvi21rSe1jDmzYeIvRrWKtLwjqJ6CJvF8d2HfxEeIqtD06VL9QfLzPasbr7YwVKrdiqdCRVGbrrZYir1ZDmIdO-KprX0uyeWrBvtkwz_u9IckxFyIRugXMZWOkgXejN1SaYTs4KrR0-qDsA1BhQG5LUnF0uM5Pk2suxQzjYshzrrlKbqYpP1OmppZoySa-vzDX_VTUkopFzUGVTpx_bkZAs0EtWG42DE9kQJ9dP0J1sh1BniKlzhbAUv7_KzsKysZTds7ebxSUduLmIUNe4JFL75oZp1qHanxpow1wGy0T_X7Au7uhZiu7XKdqoU3R_rcZNVK3UOP4JgJrs3Q=="
