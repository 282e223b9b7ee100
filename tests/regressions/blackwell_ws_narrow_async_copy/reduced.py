import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"x_0": "*u8", "x_1": "*u8", "x_2": "*fp32", "x_3": "*fp8e4nv", "x_4": "tensordesc<fp32[16, 16]>"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, x_2, x_3, x_4):
    v0 = tl.full([16, 16], 0.0, tl.float32)
    v10 = v0
    address1 = x_2
    for i1 in tl.range(0, 5, 1, warp_specialize=True):
        offsets0 = i1 * 16 + tl.arange(0, 16)
        v3 = tl.load(x_0 + offsets0[:, None] * 5 + tl.arange(0, 4)[None, :])
        v4 = tl.load(x_1 + i1 * 64 + tl.arange(0, 16)[:, None] * 4 + tl.arange(0, 4)[None, :])
        v5 = tl.full([128], 0, tl.int32)
        v6 = tl.make_tensor_descriptor(address1, [127, 16], [16, 1], [1, 16]).gather((v5 & 127), 0)
        v7 = tl.load(x_3 + tl.arange(0, 16)[:, None] * 128 + tl.arange(0, 128)[None, :])
        v8 = v6.to(tl.float8e4nv)
        v9 = tl.dot_scaled(v7, v3, "e4m3", v8, v4, "e4m3", None)
        v10 = v9
    x_4.store([0, 0], v10)


SPEC = "c1359d6e:eJzNlb9v20YUx4-xHDteKqBrgS7dChSy5SHolKlzh3TJQpzJxx8IeUfcHS0hS-WpCNBBpFIXHVtJpuU6cNKtG3Fc5aV_gP-G_AfuO0nUjxhF2sIoupCPPN7de5_v-_JePn361TfPnu1Z5DkIBhEhJ59_9scP507q0i_3D1rfTVga2x0qEtm4MKFU1AdZnpvYUVSWRUy7TIBfvgFGjyKwvcT2UhlyVr2VlIUqfAE2PwbhRbyjxy4cpX45sCyLDPqD03OHM1ySqSwn-chL2gd5s9k_GR_TKIVh64tWr3869LjI8r3lcEa-HwvKfBiQbesiASFDqYAp_VqkTIUxmCSF0perR0jWn3ii12v5LeI8sVMmeBTZHnUUF-XvbihphBnb1HHsOI1UaB-lngdCF15EFe6nrwwWWybghDTCKqtLM8kgiEIn1oVDhQjBJb1skOdWPgzbB_38wbKMH09HEadulm_lv6SP82ajf0M-LToinC0-xmygTcYxopOvCCHNEe1idHt7SyYGZ4AEWuUy3C_HXLggcmIVMqFOyHyrSKjrmmAsg9BT5EwCk7Bvze8tfG04kQK6Bp_Mv24UUonQBZlvm0FIZjuTqxrd4kN9tWI5-1xfdvBmc8-TgMNnTsBDB_TIpYpOoJtwZqaNIyp80JOUIS6fgasLzuwjKmHJShdUyjTGFa9UIHjqB3bIFPiI_SwwkatHgnekfu3wOEnx2Y6pfK5HZrA8GXbt1k9nc52Q6bWV6dX2VVWW_Zp546-Zj0xGK-5kyf32n3Inf5N7c8W9scb9yfvcq_8x9_0N7k_ucF8z-vbMCtm0V_v8Z-Pyt1iPI8IE3Wf7VAWAnn-4MMu018y2b8gnJu-AS6Xfk6z8gFzWmlz_WqVvm0uVmvfmjmLx-1hodEeY6jICarK0TVlkJkJVmKtNFRliCaMXILhR4KBWYMbseuedrhff6PydvPCSx3DIjvMmSnC3_z8E8557f9pbYp327o3rWMb4-_5POr9dc6-5Xu8SPd9_Ad6hEtt-dwXe9PPDk3PcjhlWJbb_hcuVLR0aAWr0aHlIvNrZ3Wq8xFMzUcG0N4wCOYLDuD0Ui2CCb-bTsFPqEFvjwUSsBsTawNaveKCleKBRhTVPPEwNC1KB7vWzR6dv1kyI56SAfrZ3Qz6ufVfVrVLNe2RQt8jg_u320V27me02VXbN3IXKm04xyhxuOGL6rpp_X1UDXB1XRb5lv_8nvpj2sA=="
