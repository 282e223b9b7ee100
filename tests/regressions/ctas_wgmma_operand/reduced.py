import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp32", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([64, 32], 0.0, tl.float32)
    v1 = tl.load(x_0 + tl.arange(0, 32)[:, None] * 32 + tl.arange(0, 32)[None, :])
    v2 = tl.dot(v0, v1, input_precision="bf16x3")
    tl.store(x_1 + tl.arange(0, 64)[:, None] * 32 + tl.arange(0, 32)[None, :], v2)


SPEC = "2ecb3318:eJy9kb2O00AUhcfRFohnoMgTIIeVkKDaipJqabaxbjzX9mjHM9b8bCIqlgbROQlEoo4dJ8BqlzewJjWvABIvEsZJFEFBgwTVPTP3zpyZ77w9P3_24uLifkAuUQnkhPx4nn9_38SWwtMn4Zu1sHk0AlXok4-d1AZS1O2q07EB3WtyGAuFaXuHAoYco6SIEquZFJsvGgQz7CVG8gpVwuWorSkObdrOgiAgs_LdfBVL4a8UZjIl0yopTh9Nz_rldX0F3OIifBi-KucVl0An0-DQ7_fLb-RBM1LMGBSuzv3lekYIqWDsxXa7XXd2GYg0bI9y0NZSUVRTEjS6gJiJNGgKoNQLUuuMJYYsNQqNg2Bfw6D2L1OGNDj2RkZ750YbxSh62TWx2PneKisMyzE6zLnjxmHafR75Eskk0ejbyziTLEZXUTBQ6xw4rzmoFN3aCuAsFUhdA1rb3J-9NZmSNs0iJgymqNwy6xR1lZIj7W5imRfWr6Mc9KWrumZ7vRhH4Yfl0CYJqh21ryfE7a02m7Yt5wsqPfLeEbnH8npdKIxZl9xymAwej08_QRzb3HIw_h0-CP9lqbCc9H7hv_mP_M_-BX_aef0N_5XOPF_u1R8zGPyewT2y2dvtMih_Ai5HhrY="
