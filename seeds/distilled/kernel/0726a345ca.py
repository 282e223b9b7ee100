import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "x_2": "tensordesc<fp32[16, 16]>", "stride0_3": "i32", "x_3": "*fp32"}
ATTRS = {"stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, stop_1, x_2, stride0_3, x_3):
    address0 = x_3 + tl.program_id(0) * 1024 + tl.arange(0, 64)[:, None] * stride0_3 + tl.arange(0, 16)[None, :]
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=1, flatten=True):
        v1 = tl.full([64, 16], 0.0, tl.float32)
        v7 = v1
        for i2 in tl.range(0, stop_1, 2, loop_unroll_factor=1):
            v4 = x_2.load([i2 * 16, 0])
            v5 = tl.sort(v4)
            v6 = tl.dot(v7, v5, v7, input_precision="bf16x6")
            v7 = v6
        tl.store(address0, v7)
        address0 = address0 + tl.num_programs(0) * 1024


SPEC = "9a994fcc:eJyNlD2P20YQhpc-yTaCFCpSBKmC_IBAd0oMJJWr_AKncbNYkUNxceQusbs8Ca4sdw4QgKTOAlLr6yTrIMdIk8YgyDaHpEnrv5LMivqwcQFybHbA5c687zOzfPnkyQ8_Pn36iUPOQQkICfkifffu1Srg8fc9f_Ddt-2XS5FEtM9UrB-ubKgN64FuvgHBuiFQP6Z-orkU1a-aCW74M6DyApQfyn4586Cb9Ip1n12ApjEoCknxW8SM4gPKhTaKCinOPR4Vb1mIJ6gfJjqgHgipouJauwF4CVYJuDDFyHGcm7-_GqXZeOJLlaY_zRQTPRiRhrPC5JprA8JUa5UIwyNAqTKurhJhT4NXfiDfeRtKGdNEKBmG1Geukar43eO6VsFcl0ZJaDjtJr4Pqlz4ITOYvNpYElTH4HIWotdybQ9ZECF3o3I4tzVp-3KuXRYy1agmvHOWjbKc5DZKR-MrV6JxJkyWO_nUjztn-eNWOpxdsDCBSfvr9vN0ay_LHxy2M-fnvdXmvRXSwzjB9OX10SpTpvzAOcTlHTgU_8HBuQOH8n84LFymFAeP7ICc7oE0d0Dy_F4NJD85uByNNx5oV_EYVdBQMi_LG7vdVit9Tz5fSEEDqU216Cu-1TFD4dAptss3ZBbh6OlXBJ_WlA0w_AcfsrQDGSCz9l9_HuLTxkLHzOWi5yxi5nk2mOmA-4bMNQgNp069tvG1pUsWMLDzpfM_hp8ucHY5qs1bdhfiuiiZu4HkLpRTjxk20xFinKHrHlRWepdpOKAp1yEwW5VaoWSCGqbPQMnhZEDPfpnXwLfmbx5-Vta5qnJki2NRBFKk46mWCueoeYCUNYYryxCEzVzaUfIkfnH_CPmkefJiGStsnL21865_-mjw6DV2OsFOMwO6ep5m98foSipIswfvyZd72lVNe2p91Kgvrekt6UtL-gi6OHIuZlJ5oHLi3AJO7gj8cesWb1v5pkE2-xnffVptjkO_PVCt-7hQ6fsajC6Pt-DjVnm2cN2qcpkInOmewI9uda1aMK2TCHS5MYGSSS-gNl0P78Z8l_hKB9i7EKNrV0Zxgu9oxPR5Od3-xV4sa2Vt2tlfitb2UmDfOx_3vUWqWlhVFUWapv8CNuV4ew=="
