import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp32", "x_2": "*fp32", "n0_3": "i32", "n1_3": "constexpr", "x_3": "*fp32", "x_4": "*fp32", "x_5": "*fp32"}
CONSTEXPRS = {"n1_3": 1}
ATTRS = {"x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_5": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 16}


@triton.jit
def combine_max(a, b):
    return tl.maximum(a, b).to(a.dtype)


@triton.jit
def combine_min(a, b):
    return tl.minimum(a, b).to(a.dtype)


@triton.jit
def kernel(stop_0, x_1, x_2, n0_3, n1_3, x_3, x_4, x_5):
    v0 = tl.full([8], 0.0, tl.float32)
    v14 = v0
    address0 = x_1 + tl.arange(0, 8)[:, None] * 128 + tl.arange(0, 128)[None, :]
    address3 = x_4
    for i1 in tl.range(0, stop_0, 1, num_stages=3, flatten=True, warp_specialize=True):
        v3 = tl.load(address0)
        v4 = v3.to(tl.int1)
        tl.assume(tl.program_id(0) >= 0)
        offsets1 = i1 * 128 + tl.arange(0, 128)
        v5 = tl.load(x_2 + tl.arange(0, 8)[:, None] * 1024 + offsets1[None, :])
        offsets2 = (i1 * 128 + tl.arange(0, 128)) % n1_3
        v6 = tl.load(x_3 + tl.arange(0, 8)[:, None] + offsets2[None, :] * 6, tl.arange(0, 8)[:, None] < n0_3, v5, cache_modifier=".cg")
        v7 = v5 + v6
        v8 = tl.make_tensor_descriptor(address3, [64, 8], [8, 1], [8, 8]).load([i1 * 8, 0])
        v9 = tl.associative_scan(v8, 1, combine_max)
        v10 = tl.dot(v9, v7, v6, input_precision="ieee")
        v11 = tl.where(v4, v7, v10)
        v12 = tl.reduce(v11, 1, combine_min)
        v13 = tl.minimum(v14, v12, tl.PropagateNan.ALL)
        v14 = v13
        address0 = address0 + 1024
    tl.store(x_5 + tl.arange(0, 8), v14)


SPEC = "cbaf9d64:eJy1lj1v20YYx0m_yIrzgs5d2qFzIMXN0Hbp1E-QLl4OZ_IheTB5R9yRlpLJrqcCLSpSqYGiW0WKtmPDbRCg6CaQqz13y2foN0ifE_XmOLGRBKEA8Uje8bnn_3te-OOjR999v7m5bhrbIDn4hvHL5n_f_HrssfBr1-l-9bD10xGPA9KhMlTNYz1UEXVBLf0JnG75QJyQOLFigld_KcpZxJ4AETsgHV90ytyGrdgdnXToDigSgiQQj14ENJKsSxhXkSRc8G2bBZ88pz6uII4fK4_YwIUMRqfK8sCO0YrHeDR61nFDYsUkEDaMXoyXxwHwiEZovr77txPiLognAvzJ0GMWsaiK1KhvmubFv-f9Xv_g0BK4lPIoSY00c8KNB0mzt5fvUD-GQet-a7d3MHCETNJ706eJ8XMuKXehbzTNY3RDMRWh4fJUxjxiAWhRZFSezC8hXLwSYXUYc-0E2OWCisvPfSFCEnMpfJ841IqEHP1jM1WLQS2LBLEfMbIVOw7IsnB8GqHl6kwDISoEi1EfJa9O9CLNw2dWUBYWlZKBbewNtXHSejpUFvWpbFYDhh7109RM9aiXLk2d_P0g8wW1k3S5vpM2z3d7L43Pio5k2maZ4yZhI9uiCvIAEaunBh4Z7eLoFR5HGruHMrVGs2F7lAtpg0wNs1AhtRh3zSKkto0DI1cecyJjqIAraJv1uWXmYzGNArpaY6X3USBqZoNKz3f1YwjHti9WjLOpxpPJ5dlc9PGK8qSDJyIcRwE-HlqeYBaUmU0jmqsAdc5RFhfKo5ijki5HQAVGk_ZyJmNVUKUw1PD1kSdF7HpEo3SRyHACNZOio8pTSwRhjNckoGq7zMZhuzfokvZvwxrhWNqLz42yNl5Vo1HvINMxmqQr6R-srd1NlncxCCc4Vq_FYc5RnO_OWJgfjQVqPoOB4wUaV1hUH4VFOWVRvS-LB9ezqFVvzFVPVl8aX7yr7Etz2S-WX02EN40bhG-ZUwCvC98wZ7KbjQ8QfV6GLsmfOYzD29Wvrqh_UybkYLvQyrT042E760gavonJ4L7lonnUv9D_hEbGfsZbZGNasxrjmpXx9vyWOb6FLDcusWyUYz9qkAMUOEnX5hzT1cZeoR5jw3kcjDC_zlAdS7IQay6poTenk5uYaZ9q5z2hovI19sacfXOG3nhzxr13on3bnPFuXpdk71TwDkOhsEPvTElfLXQnPlC9TaL9Mga46ewJSKHT5svLabNklLPX1YIfIhtsw7SbpLdmQibNfdSIKbOQgKqgraEVY08KKt1mbYFlb32OqH9rrfHDUSixrelPiowBwDPsgjF2QRphzuOivOOBhCS9vbBsZW1dV8xjiV8LFpCA8SS9M-vet_ePtgFCgp8Zqqx3s7CJAmezIA6S9O50Rbp0Z-80lCKkLlolnHKcmNw9QA5CQi-5p6NjEhRVHQ39aSvsX-6EdeYnNyf-awGQzPgnE_z9D6WPH2NoqUZfLSb5jSl9qDwk7-PorUX14aXoaFa1sarEwOj9D-VUkxY="
