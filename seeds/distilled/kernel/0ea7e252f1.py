import triton
import triton.language as tl
from triton.language.extra import libdevice

TARGET = "hip:gfx942"
SIGNATURE = {"x_0": "*i64", "x_1": "*fp32", "n2_2": "i32", "x_2": "*fp32", "x_3": "*fp32", "x_4": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False, "kpack": 2, "allow_flush_denorm": True, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(x_0, x_1, n2_2, x_2, x_3, x_4):
    v0 = tl.load(x_0)
    v1 = v0 // tl.where((v0 == 0) | (v0 == -1), 3, v0)
    v2 = v1 >= 4
    v3 = tl.load(x_1 + tl.program_id(1) * 2, v2, -2.5)
    v4 = tl.load(x_2 + tl.arange(0, 8)[:, None, None] * 240 + tl.arange(0, 16)[None, :, None] * 15 + tl.arange(0, 16)[None, None, :], tl.arange(0, 16)[None, None, :] < n2_2, 3.0)
    v5 = tl.sub(v3, v4, sanitize_overflow=False)
    v6 = tl.sum(v5, 1, False, dtype=tl.float32)
    v7 = tl.permute(v6, (1, 0))
    v8 = tl.floor(v7)
    v9 = tl.make_tensor_descriptor(x_3 + 64 + tl.program_id(1) * 2048, [8, 16, 15], [256, 16, 1], [8, 16, 16]).load([0, 0, 0])
    v10 = tl.permute(v9, (1, 2, 0))
    v11 = tl.div_rn(v3, v10)
    v12 = tl.sum(v11, 2)
    v13 = tl.dot(v8, v6, v12, input_precision="bf16x6")
    v14 = libdevice.tanh(v13)
    offsets0 = (tl.arange(0, 16) * 7 & 15)
    offsets1 = tl.program_id(1) * 16 + tl.arange(0, 16)
    tl.store(x_4 + 16 + offsets0[:, None] * 64 + offsets1[None, :], v14, offsets0[:, None] < 15)


SPEC = "dc132a9c:eJyllrtu40YUhknJa2u9F6vLpUmRNgks2TGQAAlc5Qk2zTaDEXkoDsQbZoaWvJXtpEkRQKQSByljUzevF94EC6QVyDZ-g8BIlTZ5A-dQFGVLvqx3AxUzombOnPn_7xzquydPvvr66dNlVWkAd8BSlJ92l_7-8chk3ud1o_XZevX7oePbpEm5JxaO0qmQtA6i8BIcWrOAGB4xfMFcJ_lVUIdJ9gyIuwXcsNxm3NWh5tdHx026BYJ4wAn4o1c2lZy1CHOE5MRxnYbO7FG34VGtUfiNWriRGJYvTKKD43I7eSE0E3QfDzOZI0fPm3WPaD6xXR0ONP_VOI5vgyOpxDzGz0e_Gx6mQ0zXxg_3TKYRjQopRh21qJ7-81Gn_adS3o8sl-pBqISHbGO93T5T3uk3OZMSnLjLXQsqo66NlxEdRVEi2sLJ-fl51-U68HZfYMLMqat9j-o6TpSuMJkhcZCUS6UPLYwjBS7E6-og2vgDeONYJ9x3JLOBTNYk0weTtfFxEwfiGoYAKeKeZrpMgzjSqaRdYaNIXYvyOiRD36EWqzugx30qBMog4hNpctevm6iwhDrw-IXm2p4vQSc2FY04Gsu4e9giqz_3ar5hAE_vr8ZZ5CQejdr7AzQQL8q2glDN5AkVZXeAd3N0DFzcae8fp2EpB9Jk0gzCQnjAKu1A_WbAwRpbcfDlF32LSeDUWhi4BuHUwZRx50T3YhgZ3lq1HRTOlPfmlI9qVMDr1S_k6qt3Vb9wRf14Xv3kFvUHniuQ8i3IDIjfwoDk5cxXQqWSWdJ1pQk8-rj6yaepO5XcnbFKi_H06CRJHZqIuJCJ2CmVywjwh3cAeJjWp4lerI6m08rFtKpmGncUtXAj5D0BjoCqmo2VybiqzsmPWa3kDnT--HdFffsaGPhOKhLq_P_96E0iRdxtirgLeh2qUerFtZUSGcyy4sycX9b2IqdKqj_0hEbxxJXkkK1V0azqjFmnSzvzdg2EX5OcajII711YFhYXdvtiG7vgtj0wfEdL6wYr5Ihjx9NQC98OwsVsfVgqB_e-HTYAPIItU8ToKBNqT_OFdO04D9PV5bYHGKOPDdfGywTh0iRAuRQs7mXuhqqSbxjh2u643IOwdLFyaQefn6ARGmeedDnJeLs_w9v7fTftskLGd6zfa-FTLsF3E3Ll25HbvBa5U1UpT5k7LV2l7krt39Z5MTXQGJ303vjYApomSNK7KYeYbvQMuJuW7tosDe9uxvneDIYLa5YncpZR8fsTbzpqYcacHrZhwp0gfHCxOCwu78xz8jA3rxw8uMJJYZ6TNPKh7iKPj6b7OqXFh3tDj2Oq6Tu9VzMqG62N51TTfNvHpo69EXcNLVbTYQt1CcLHF2c-2p0SHOFrwkyxwhM5tIPHZ8oHOSBJBoiaw1HO4VAvwaFe6kwTYJWraJRn0JhHopwjEa6s5kSEm7e0oDeCAf_b4Flv8hrOu85AmMiGBXrSn8yWxi1o9eYWlDK1PstU8a8kS2H8vm7_B3_DRoY="
