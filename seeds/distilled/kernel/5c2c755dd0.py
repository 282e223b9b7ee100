import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stride0_0": "i32", "x_0": "*fp16", "x_1": "*fp16", "n1_2": "i32", "x_2": "*fp16"}
ATTRS = {"stride0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": True, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(stride0_0, x_0, x_1, n1_2, x_2):
    v0 = tl.full([64, 32], 0.0, tl.float16)
    v8 = v0
    for i1 in range(0, 3, 1):
        index0 = (tl.arange(0, 64)) // 16 + -64
        v3 = tl.broadcast_to(index0[None, :].to(tl.uint32), [64, 64])
        v4 = tl.permute(v3, (1, 0))
        v5 = v4.to(tl.float16)
        offsets1 = (i1 * 64 + tl.arange(0, 64)) % 176
        v6 = tl.load((x_0 + offsets1[:, None] * stride0_0 + tl.arange(0, 32)[None, :]).to(tl.int64).to(tl.pointer_type(tl.float16)), volatile=True)
        v7 = tl.dot(v5, v6, v8, out_dtype=tl.float16)
        v8 = v7
    v9 = tl.load(x_1 + tl.arange(0, 32))
    v10 = tl.expand_dims(v9, 0)
    v11 = v8 + v10
    tl.store(x_2 + tl.arange(0, 64)[:, None] * 33 + tl.arange(0, 32)[None, :], v11, tl.arange(0, 32)[None, :] < n1_2)


SPEC = "a4861a58:eJytlM1u20YQx5dxPhzn4lMPPRTyCxSSjRZoL9WpT5BcclmsyCG5MLlL7C4tuYfCNtBDgBQQqcRA0aNE0Z9wGgQoeiOoawLkCfIEvfUB3CH1ZaFpEqCFDlxyZ3dm_r_568nDh98_evx4wyK7oAQEhHz341-d52c-j7713N43XzWfnoo4pF2mIr1-Vi21YR7otRcgWCcA6kbUjTWXYvKbZoIb_gNQuQfKDWS3yBzoxF5x0WV7oGkEikJcvAqZUbxHudBGUSHFrsPDzZcswBPUDWLtUweEVGFxqW0fnBiz-FyY4rzrRdSOaSgdKF7Vx-MQhGEG00-__u5GWAX1ZYg_FfncpjbTRhcDy7Le_PnroH98fGJLPMqESVKSjtyo9XXabvQPsz0WxDBsftk86B8PXamSdH2xnZCfM8WEBwOyZo11ldIuz7AhzbXBEspLFQvDQ6jkUaa8WL5CdPNNRuUNFYuXgZQRjYWSQUBdZhupij8crqdiMNumYRwYTjux64IqczdgBvOVVxUQqiOwOQtQ8vKiOlTxCLgdlrnNlOLgkINkkKZWOuQ72_301qKd58cZFw70knQtHcY722m73f9pxHpcW2PpuhrM2-Kss08jJT3F8D4FETCjN8cVCHBKlCjH7sPYQJLent-RrB1lUjmgUovkeh_R7ocFho4qBkl6Z56_ndw-qD4HkjlJencJ4R3ZyruK1y1mqAnskCzEadLPCCFtLBBX19fX5LSaMB95NDcXy1Yxy02sXEfM5sKz8og5Di5Ipn3uGjLWIDS0rOmzaWU1LZJDr4Ko09cvGjlOFXdAp41qF6I6NbmaE5xFlldLpHX45KKLDzoVT5cnsZgpNbZ9yW0oRw4zDP2AebOAKQ_K01ggO09gUI7z22EaFuDKnGmNw42JjK9k7Pm0us4DNZkjGCnZ1WUGjgfNUVex6NKWYYRAHBoyvVuOqriTPYkTwwM4Op0W2qTNZ2NtMyyhManGYtijzV_G0_mqObz5jJTTOieTokArOBLZ3VtAGty5e-vwHEczxtFkBls_6Cf35jDvT-OSiuXnS5Y1xAEKWTMcIMMlwhm3hHwE2z9wJQtYyYzV4FNQlauoPg3Qv-EoV3G8j0FxiBq3VjRurCh8Dr2ICYfi36BO0o2Z0lYjuX9Ue3LFS0OUJkkfLHCk6xuHN_dRCKmgnzx4R76Y6z_5sP5LC13_dwu1txYO2voAlclHqCwMNPmf-JxoH_UPcFVbpjWqAL0X19FItOj23CVb5cwl26suWW9PbjDs_w1SizY0"
