import triton
import triton.language as tl

TARGET = "cuda:75"
SIGNATURE = {"start_0": "i32", "n1_1": "i32", "x_1": "*fp32", "n0_2": "i32", "stride0_2": "i32", "x_2": "*fp32", "x_3": "*fp32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "stride0_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 1, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(start_0, n1_1, x_1, n0_2, stride0_2, x_2, x_3):
    v0 = tl.full([32], 2.0, tl.float32)
    v12 = v0
    for i1 in tl.range(start_0, -1, -2, num_stages=4):
        offsets0 = (tl.program_id(2) * 32 + tl.arange(0, 32)).to(tl.int64)
        offsets1 = (tl.program_id(0) * 32 + tl.arange(0, 32)).to(tl.int64)
        v3 = tl.load(x_1 + i1 * 8128 + offsets0[:, None] * 127 + offsets1[None, :], offsets1[None, :] < n1_1, 0.0)
        offsets2 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 32), 32), 32)
        offsets3 = tl.max_contiguous(tl.multiple_of(i1 * 32 + tl.arange(0, 32), 32), 32)
        v4 = tl.load(x_2 + tl.program_id(2) * 4960 + offsets2[:, None] * stride0_2 + offsets3[None, :], offsets2[:, None] < n0_2, float("-inf"), cache_modifier=".cv")
        v5 = v3 + v4
        v6 = tl.cos(v5)
        v7 = tl.max(v6, 1)
        v8 = v7.to(tl.bfloat16)
        v9 = v12.to(tl.bfloat16, fp_downcast_rounding="rtne")
        v10 = tl.maximum(v8, v9, tl.PropagateNan.ALL).to(tl.bfloat16)
        v11 = v10.to(tl.float32)
        v12 = v11
    tl.make_tensor_descriptor(x_3 + tl.program_id(2) * 64, [64], [1], [32]).store([tl.program_id(0) * 32], v12)


SPEC = "50b58200:eJyllM9v3EQUx8fp9lfaGxIcsxe4Ue0mBSROOfEXlAO9DBN7bI9iz1gz4yTtJQk9AZe1N0TqBQWtvc5WiVIqJMTNjE9IicRf0D-FZcZe725A0CK0h5n1ezN-7_v5-n396NFnnz9-vGqBbcwpDgD47SH44rvCjh306ScffTOhcQh3EY9E54XZCok8LKwiRHuUY698iSnaCjB0I-jGgjCqfhSIEkmeYsh2MHcDtqtyB2_FXjkRto-dh-bYq9kxjt0A2xK68mn5E6FC8jjEVCKpb4Ihc3D5sxvpC6HPQv3jkU9saCMhRTlcsVau3usMB8PjU5vpo4jKJAVp5kYb60l3cJjvoCDGo_UHvYPB8chlPEnvt9EEfJtzRD087Ez_OOcxlSTEpjkuq9OY-oRK7KizRYBFaqn_zquAsQjGlLMggC6yJePlLw4RKND9QmTbMIwDSeBW7LqYq8INkJSYqgsjJRQRtgkKtEbqzBwySgTEDlVhI84JdsBhUdcCe0djYaMA8U41IrrwYZpaqdkN0pW2l-fHWcCQk6Q3midptzt4Dd4vdjmp35nrInHPqpd1UC8b2RYSOA81IXHUBV2QoT29s6ZgOjHUfC1Nr5xv-7__mjPuYJ4CqxARsgn1rCJCjqM3IBc-cSUYC0wF7lvNqt9XdwAKvKeLkCLd3Nc9ceJgke6bII7EEQDgaq28aGWepVYXC93rA-psVy-Qua7AOrwANLZ9RmysMgdJlItQy59rsTysJjHVAntUJxXaSqbdqlVXFUgI7TOhLqTPWez50FznaVDj2cUZZ7tC5djxcD8Lkdg-t1kYxToEzT-Vmbwyc0kQqJxJH_Mfel9ltA_7LbD9GthoD_afjxsX1HCuvi9VU2hVleWgRdf5N3Rlg65hVuOzZui0ft0G3XQ6tRboFtt--f_JrV2ezNFdnizYXb3zJXgju-oaO_UW7KoFu6plp96eXbXErveP7EYP7J1lfNmHhLrPMtqD6y3BtZrgpOlj6fnlSYt2_TraD1q0Shm0I61ykt6ck01vdPRn_YQy-iQszUiymUjSW_N4cvNAP33BsRPbWJe6l6S35_Pq1rPJNsYRdEgolEZOhDW2Yz2XQqUPZWYkJumdNNty-x_r9NuHp1ocaiiXi_jdeXxlEc-4pFjnmJFOwjhM0tU2Lb1z9_A84ixCHpIYUkSrxWX35rWt6rqTe8cvNW2bk0jPQjMwOR4k91-Ddw1CnwmpWldXjavBsqtrOw-7oBlEQzBdnkNvMO7fDJtstnZNZmYdArD5H6fMX_zpmDfN_HkWYGTKgKZWcKiNsHHNCJcHVZNfGR8M_gRwakAw"
