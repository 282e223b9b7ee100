import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*i32"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_ctas": 2, "enable_fp_fusion": True}


@triton.jit
def kernel(x_0):
    v0 = tl.full([4], 0, tl.int32)
    tl.make_tensor_descriptor(x_0, [4], [1], [4]).store([0], v0)


SPEC = "0505dacf:eJw9kEFOwzAQRR0UCYk1B4lgBQfgBGXTjeUmk8QisSOP00Ss6AqxS1pRiSVqU7eoEnCDKLkFC65SHKhYzdfM13_ffhqNbm7H4zOH3IESkBAyPZVfz8bPA3Z95T3uRJ7SgqkM3bdBomYRYLsdtK8ZnpiUlUJB1H6AYJMEaJjRMEcuRf-JTHDN74HKKagwkUXbBDDJo3bhOA5ZVPPl1pfCRgpdz8l8xS8vareaNVOW5PDqPVTLjwDQVzzTUlm0VFDV5JucGyloLFF3plBcaxB9k1oGLggha1ZacTgcdgM1ZiLyWoMZ87mIHJOxILCCNBjzUJMNgkDwnMaWUJoYKG2Yxto1qBW38Ho4Qfab_K5yoXkK9Ojq_hdHc7cv7KAyDBHseePHkvvQrQOmmX25JTUJUxF0-wTYUIMOXclsVVLvZTPJwxDU8Alu_-fu-7atqh-AKLVo"
