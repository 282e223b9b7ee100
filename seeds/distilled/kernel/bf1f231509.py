import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"n0_0": "i32", "x_0": "*i32", "x_1": "*fp16", "n0_2": "i32", "stride0_2": "i32", "x_2": "*fp8e5", "x_3": "tensordesc<fp32[1, 8]>"}
ATTRS = {"n0_0": {"tt.divisibility": 16}, "x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(n0_0, x_0, x_1, n0_2, stride0_2, x_2, x_3):
    v0 = tl.full([64, 8], 0.0, tl.float32)
    v8 = v0
    descriptor0 = tl.make_tensor_descriptor(x_1, [64, 80], [80, 1], [1, 16])
    for i1 in tl.range(4, -1, -2, num_stages=3, warp_specialize=True):
        v3 = tl.load(x_0 + tl.arange(0, 64), tl.arange(0, 64) < n0_0, -1)
        v4 = descriptor0.gather((v3 & 63), i1 * 16)
        offsets1 = i1 * 16 + tl.arange(0, 16)
        v5 = tl.load(x_2 + 16 + offsets1[:, None] * stride0_2 + tl.arange(0, 8)[None, :], offsets1[:, None] < n0_2, 0.0)
        v6 = v5.to(tl.float16)
        v7 = tl.dot(v4, v6, v8)
        v8 = v7
    x_3.scatter(v8, (tl.arange(0, 64) * -1 & 63), tl.program_id(1) * 8)


SPEC = "ae14e69e:eJy1lD2P2zYYx6l7i9DJQ1Hc0qXI0qGFbKNF0clT12RIlywET6Jk4SRSIKn4kOmuHdJm0ktiIN1aS5avveCabN0Ear6vcB-lV9LyW1C7QVFUg0WKNPk8v__zf3589Oibbx8__sAAp5gRHABwfPjTpy9nduygr7uW9eySxCEcIRZx81c95AJ5mB_M9NgWiNdViM4Iw179OyboJMDQjaAbc5-S5g1HxBf-UwzpE8zcgI5k6eCT2KtzY9-4OX2eJ_l4ZlOiDiUizUBWuFG_lw3M5KJ8goIYT6zPrfNkPHEpSzNztZyC5yVDxMP5wd2fr1lMhB9iHRoT8mo9pZHciHn_bUBpBGPCaBBAF9mCsvoPx-coUJFBZNswjAPhw5PYdTGTlRsgITCR1zp9yCNs-yhQ2TRX-k861cC3Q1nZiDEfO-A8zbPMyCZ-v5dke6tgX46LgCInzfbnS-kguQWfVCPmzw8vVTS4W89f_boMFSn-AqinQGdqdKeeS01vqNK1QEmZg1kKKh4h2yeeUUXIcdQAlHzouwJMOSYcW0Y5hwEqfKYuETwdVFww38E81Us4au-4XrJabGuu1_Dmu-XVSL0gdV2OBZezmAx9IrAjp_aQ-jaWhYMEUqKqS8sAMQ_Ly5goSh5RmypK4AnieIVIVojzOFTnXosho7E3hPo4T9GeLg4uGB1xWWLHw1YRIn762qZhFKslqGey0PvqwvWDQJZUDDH75bPudwWxoPViym2kghg0mvPkDFqvpq2Wej6QbZhNU9fJ-I1KzmZ-pGoAekgfk2YHWrLul9mgk-7fgo919EPKhdyulbHWqrPSylhrVa-G3fo9cnWNHbJlg4dL3bKH_0W4nXI1f9foKsBIxwh1UmCuR1PpX4gEmKgEiqeY0QvFt7vkO-d28yFYIpYa8aLqD7PSjb7CX2QdUxX-_e0wwTaYYA3T2IDZeiADxi6qne1UOyuqD8wVVfNfUW122KF5ly8PVUvZbYfmf7XDz9b32g29pRseSF39l20GG99NuXBJb6liq9PN3g-yzaB1SmEjrnrz0cIcHTM9PNct2aHq671Vl8sPjvYuflNNNFZNFAnF6jxJ743fbvhM3auUZ0lq3oKPlu5qlgXRtAWxsFUOzLYD5nfG3VZTva8H_oOpjlfyHy_kz5X6u1vau46Y8aHCFSjVq8XoTpuhv2GGfu_mCDTLfpOrG9VNmWHWSfIX3IM9cw=="
