import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "x_1": "tensordesc<fp8e4nv[64, 16]>", "x_2": "*fp8e4nv", "stop_3": "i32", "stop_4": "i32", "x_5": "tensordesc<fp8e5[16, 16]>", "n0_6": "i32", "n1_6": "i32", "x_6": "*fp32", "stride0_7": "i64", "x_7": "*i32"}
ATTRS = {"x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16}, "stride0_7": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": True, "sanitize_overflow": False, "allow_flush_denorm": True}


@triton.jit
def kernel(stop_0, x_1, x_2, stop_3, stop_4, x_5, n0_6, n1_6, x_6, stride0_7, x_7):
    v0 = tl.full([64, 16], 0.0, tl.float32)
    v19 = v0
    descriptor0 = tl.make_tensor_descriptor(x_2, [16, 64], [64, 1], [16, 16])
    for i1 in tl.range(0, stop_0, 1, num_stages=1, disallow_acc_multi_buffer=True):
        v3 = x_1.load([0, i1 * 16])
        v4 = descriptor0.load([0, i1 * 16])
        v5 = tl.permute(v4, (1, 0))
        address2 = x_6 + tl.program_id(0) * 6132
        for i6 in tl.range(tl.program_id(0), stop_3, tl.num_programs(0), flatten=True, warp_specialize=True):
            v7 = tl.full([128, 16], 0.0, tl.float32)
            v17 = v7
            for i8 in tl.range(0, stop_4, 1, flatten=True):
                index1 = tl.arange(0, 16) + -16
                v10 = tl.broadcast_to(index1[None, :], [128, 16])
                v11 = i8 & v10
                v12 = v11 < 4
                v13 = v12.to(tl.bfloat16)
                v14 = x_5.load([i6 * 16, 0])
                v15 = v14.to(tl.bfloat16)
                v16 = tl.dot(v13, v15, v17)
                v17 = v16
            tl.make_tensor_descriptor(address2, [n0_6, n1_6], [12, 1], [128, 16]).store([i1 * 128, 0], v17)
            address2 = address2 + tl.num_programs(0) * 6132
        v18 = tl.dot(v3, v5, v19)
        v19 = v18
    v20 = tl.where((v19 > -2147483648.0) & (v19 < 2147483648.0), v19, 0.0).to(tl.int32)
    tl.make_tensor_descriptor(x_7, [64, 16], [stride0_7, 1], [64, 16]).atomic_xor([0, 0], v20)


SPEC = "8b3d490e:eJzFlj1v20YYx4-J0iSOkzAvgPvyHQopfklbZPDUT5AuWQ4n8igdTJHEHWmpmewGHYKigEjZKjq2EkXbVeAk6NKlIMg1Ajp38Gfo0N19jhQl-UVJUyToxBOp4_Pc73__P-_pw4dffvXo0YKCNii3qInQ_tLvf-4e1JnzRc1ofb5afrpveQ3cJNwRpQM5FC6pUaE8pxapmhQbDjY8wWwrfSGIxVz2mGJ7k3LDtJtJqNOqV4uHTbJJBXYox9SLf20Ql7MWZpZwObZsa0NnjfglMWEGNkxP1LFOLZs30mdCq1Pdgyp1ZrlxR1GU0YNRp73T3dNsmE0s1w9Q0Dec5XvButreDjeJ6dFe-dPyVrvbM2zuB3cmj330fciJVaMdVFIOoBnBhEstN3nGPctlDSqXxt1kOP1JndlftpPueZZsherJLIuXpm072LO4bZrYIJpr8_g3nYl8SUTTcMMzXYarnmFQnkaGSVyonBxKrFg4VGPEBHDJUE6SVE2mNZJII5wzqqPtgSyOyzsDoRGT8FLaY8v3_E4QKIEctYMLk1Xudg91KjTOHOgCmzbR_eBiEBnOZ3TF2pSUjtBSZFu4bgs3jZqcZa2E0DtdVsIGaCd2EEJqn7RgdHx8rOxLPetArhxPhpU4Eg7RmFVTIofoOgxQKOrMcNFAUEvQipJfy0qYYUURbUnaIlhfj0B4Bl0G6_IhdbKCaKDVbabRpK8Tl4SiAfRCWGyNJrLdKhF0QiQdmpTImlg2iXrQQf8x5fZ2r4UrPw5yzsWaRypK8telaQeqQ1XAELfPAVWaglIlqI8LUMn_AUqdA-qw2JLjP6aH0z2a_T0ZNuGCbcMQ1BXJSbC6LHYKbFqATV4D9t4ZsCWU5K9L0xh4RuCphudSP7g0y9EvbYc21ykPFDS2Zbv93YwVoWkYe9BSMmPLdI7z0hnnxW_nvKRwXnraeelJ540NtzwxXJIbzg8-yA3XmU2gy2Pzvdo6P4JuTZ_7l99hBr0XEm_IoJXTSILgyjiDrk6X-UM3ZJZOW36wkD3M0HwLRmFCGeTb8q-D6tfY4XaNE6jCqUOJCw_H6SrZEQsceW0yP7iysAW3h5rdcAinuMncuh8sBj-zSkb22pM9TmFR8Cn66UFkMpdyYpb2bANnwFOY29eIAL2uB_2qUVnLZi3Kd54NghtBKDfwah4DH83Lyzi7rKDsshrnodCVHlVRFgtdiIVjdPyuE1SdBIM6Doas6KkMjcaqzkvR15l9tTB7zkFavXhdlqIqVAY48QTqzTFU8PsNybSn23BXne6JzvWbV7d_gY3owUYkLhWgiK92n8-whx3Gadu_dYQ-ORO8aU48R73SlwvJce_Csl9t5bh3T9GeJnKl9J9pj5TjxQnvxTFvWRWNlv5-2yyemnduKqdv-tw96VtlvFYYEdrLrNi3KtObi9kt0HGt0DHTYYT_SMeJnUBiFyrdnpweOhcvXTgj0u1C47u5GeEodUdK_GJGOg7nNA20u3uEPuxvgPl7LZufI2ImWQfYZXp1QK_3743Ov_lmpid0mjnozT-WnFTlm_38TWV8v1BBhXPa2gqocL9QQfIDL6XFeUSK8A9xZgLf"
