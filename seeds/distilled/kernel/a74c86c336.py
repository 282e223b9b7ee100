import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "x_1": "*fp8e4nv", "x_2": "tensordesc<fp8e4nv[64, 32]>", "x_3": "*u8", "x_4": "*u8", "x_5": "tensordesc<fp32[128, 32]>"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "num_stages": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, x_1, x_2, x_3, x_4, x_5):
    v0 = tl.full([128, 32], 0.0, tl.float32)
    v9 = v0
    offsets0 = tl.program_id(0) * 128 + tl.arange(0, 128)
    address1 = x_1 + offsets0[:, None] * 256 + tl.arange(0, 64)[None, :]
    address2 = x_3 + 16
    for i1 in tl.range(0, stop_0, 1, num_stages=4, flatten=True):
        v3 = tl.load(address1)
        v4 = x_2.load([0, tl.program_id(2) * 32 + i1 * 64])
        offsets3 = i1 * 128 + tl.arange(0, 128)
        v5 = tl.load(address2 + offsets3[:, None] * 0 + tl.arange(0, 2)[None, :] * 512)
        v6 = tl.load(x_4 + tl.program_id(2) * 64 + i1 * 128 + tl.arange(0, 32)[:, None] + tl.arange(0, 2)[None, :] * 32)
        v7 = tl.dot_scaled(v3, v5, "e4m3", v4, v6, "e4m3", None)
        v8 = v9 + v7
        v9 = v8
        address1 = address1 + 64
    x_5.store([tl.program_id(2) * 128, tl.program_id(0) * 32], v9)


SPEC = "87ae5de4:eJytlT9v20YYxo-ykjidvHToUqhfoJAlFwiKDpo6d0iWLMSZPIpEyDvi7mgJmeSpyFCAIl0BXas_tFwFSrJlI46r1I-Qz5Bv4N6JFCnZroHGFQTwPZJ373vP7-F7b54___nFy5dfaeAVohi5AAzezzu_XxqBCX88bjV_nePA03uQ-uzwSoWMwy5itUsVGxyyNPFgH1PUTd8hDE9dpFu-bgXMITh7zyB2uPMa6eQMUcslPTE10WnQTeOaVlv_8m0cxqNLg2C5KObDCEQTy2-3otWgEZ5Pz6AboHHz--YgHI0tQofR0-r5EPw2pRB3UQzq2pWPKHMYR5iLtzTA3PGQKpRysaiGyN8dET-7DLDtYI7MbGdn9Q8uIb4eYEpcV7egwQlNP5oOg66sX4eGoXuByx39NLAsREViuZDLzNlSiaQzHxkOdOWexUJNUoK4juGJxICUOsgE5zOVXG9ezJgBXUjrYuy0W8M4irRIRWFUq7Y5Gk1cAs1hdBAllv8MneAzebsTfgLfJT3qqMRiKitFTbC5tNLNpa1NPSk5u1gNAOhMYF-G4PpamysOtpStmZbhcTol1EQ0AlrCfGg4uKslPjRNGYApsx2LgxlDmKFjLb82telGXJCgvtKcRWsNyH_COHVMtBmqV5Avs8rfcqt68Xq2rDBsJohFT150YlkMcSZmhk0cA4mJCTlMCkWnUqouEvMAS3W7GJkiIVg_hQyV0mYJZCzw5HpLblMSdG1d4e1KSrMctJhQ0mPirUE8P5Bj3YPslZioh-n5uK8f_zHLsW7F_htoAIhtDVmWpuFoKSs2qONLY-g5nHoFp9OQbL5RpdmE8ewGpJxOS9uHBECjYCQR3c3o6IvRdFafSy6rz7tY9mSeMk8avBD5lrJi4SKosuqqTDCWNUxeI0qUZq2bmq1_AiJfLstilV_llcJI6QozP4r-DJ5JH9fu8HG652NQSgRWg61G1-BeHysj3i3WUSFSKVou1lHl4xqolWoBObrHxeK_uHiO-j7BatotH2dbtbP_z8ftLROp87p-JKr0YmPhgsPjDYfGPRgmqrAcRR6WOEBJ4_oLaYCtZfdpVNZtVCy0Rkmisxo8qKHcRJHd11LEg1Gc7KKogR0UmVAorkzCdXUSIAnkSdX5Lw7qjx6_kcelz-3O2LXZBJ147TEtgrm8k0_LFmWoQ16b0-oB3Xlw8Jc8ugJ5dEEudzO3IOOyVG4LdbpKLsPosEoe1Z4MBuHwcPRup9fJY4uicPj0E_j6Vn_Lctfkja1VfLVxY_vRxtq_fbMPOXI6pT06RV-Lb7U1U80uQO83MQXnhy2czc7XHZDlEzIRbxLIhZUcaRj-A_tgAhY="
