import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<i8[32, 32]>", "n0_2": "constexpr", "n1_2": "i32", "x_2": "*bf16", "x_3": "tensordesc<fp32[32, 16]>"}
CONSTEXPRS = {"n0_2": 1}
ATTRS = {"x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, n0_2, n1_2, x_2, x_3):
    v0 = tl.full([32, 16], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(0, stop_0, 1, warp_specialize=True):
        v3 = x_1.load([0, i1 * 32])
        v4 = v3.to(tl.bfloat16)
        v5 = tl.load(x_2 + tl.arange(0, 32)[:, None] * 15 + tl.arange(0, 16)[None, :] * 0, (tl.arange(0, 32)[:, None] < n0_2) & (tl.arange(0, 16)[None, :] < n1_2), 1.0, eviction_policy="evict_first")
        v6 = v5.to(tl.float8e4nv)
        v7 = v6.to(tl.bfloat16)
        v8 = tl.dot(v4, v7, v9)
        v9 = v8
    v10 = tl.full([32, 16], 0.0, tl.float32)
    v11 = tl.maximum(v9, v10, tl.PropagateNan.ALL)
    x_3.store([0, 0], v11)


SPEC = "d4de62e4:eJydVMtu20YUHdrOyylgA110WS26LiS7LdJ-QL8gAYpsJmPykhqYnCFmhpKQlYWusikkKhHQZStStB0bToNuuiPItVGgH5Bfce9IFqWkSAt0Q14O7_Pcc-bF48ffP3n6dNchx6AEhIT89cR1X513efxd4A--_br94kwkEe0zFeudc2tqwwLQ5RsQ7CgE6sfUTzSXovpNM8ENfw5U9kD5oexXuQdHSVBe9FkPNI1BUUjK3yNmFB9QLrRRVEhx7PGofMtCjKB-mOgu9UBIFZWX2u2Cl2CVLhemnDiOc_3nD5PRq-mpKzGaCTNOSZr58eFB2tofDfMeCxOYtb9sn4ymM1-qcfqg-T0mP-WKiQAmZNuZY7ThbnWOTWmuDQhTXapEGB6BHVGZ6mL9CfHml4zr00TYlsCrNzF5G0oZ00QoGYbUZ66RqvzD43o5GnNdGiWh4fQo8X1QVeGHzGDl6srCS3UMLmchAlhf2CCLbsjdqCpcphQHjwzntjhtv5xrl4VMbVczfngwnqSpk1prlG41006nVx5oV_EYu6ChZN443U5_5Y_SVmv0jnxWSEG7Upu66Cu-6CLHtuHQySNcn35JCGllbIDWzc2Nc2ZX2kXw2mVjdspCx8zlInCKmHkeGiTXXe4bMtcgNHSc5bvt5AtESQEDC7ROW88K3D3HBtNn9ifEi4Jk7nYld6HKPGbYaSw18qkHOY4aQGU7PmIa6hUe1UUIzJaltk8ywyay56DkcDagnZ_nS5Rx4utPSNUkq-sJlseyiEM5mmYu00iinTQ78jvf4Nl4-wS5ky0Bu7M63kfIvvgAqXKNFGmQulkj9fkaKSeXygOVEue_ICMfg8zZayDbIxuQXa14eetYX62JunCvLvr4otL3NRhdNcyt_hXss0QgFQOBfivcGx5WBdM6iTD1lekqmQRdajMGSOn5be5Myb6ucvACaGcR08cLs7MwL10ZxQl6UftVZTbkNfS4a6jPlTaZz8OwyqXpgvql82Mm2vRgxXintjzPRGd9tLc4wpUfrFa-2Nne5srL9abvpoUfP4KvRM9eCXeGpziAsIsoTxqfe83ax3ctG2aexNP7jbYmO_e2hq9RzwnqmRnQ9clofH_zUtr92KVURGzAoyQapw8bl_TB7vAyVjJmASajggnMN32zIV-UvYLR-OE78uk_dFsvaThZsXDyHgk35Er-v1z3G-7t38p18qFa8arH2Fv2vC9Mq8fDZjl26OstUi8DFnLcx7T4LEejvwEsW9RL"
