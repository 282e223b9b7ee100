import triton
import triton.language as tl

TARGET = "hip:gfx942"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n1_2": "i32", "x_2": "*fp16", "n0_3": "i32", "x_3": "*fp16", "stride0_4": "i32", "stride1_4": "i32", "x_4": "*fp16", "x_5": "*fp8e4b8"}
ATTRS = {"stop_1": {"tt.divisibility": 16}, "x_2": {"tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "stride0_4": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 16, "enable_fp_fusion": True, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(stop_0, stop_1, n1_2, x_2, n0_3, x_3, stride0_4, stride1_4, x_4, x_5):
    for i0 in tl.range(0, stop_0, 1, warp_specialize=True):
        offsets0 = i0 * 16 + 3 * 128 + tl.arange(0, 16)
        address1 = x_2 + tl.program_id(0) * 16144 + tl.arange(0, 16)[:, None] + offsets0[None, :] * 32
        descriptor6 = tl.make_tensor_descriptor(x_5 + i0 * 144, [128], [1], [16])
        for i1 in range(3, stop_1, -1):
            offsets2 = i0 * 16 + i1 * 128 + tl.arange(0, 16)
            v2 = tl.load(address1, offsets2[None, :] < n1_2, -2.5)
            offsets3 = (i0 * 16 + tl.arange(0, 16)) % n0_3
            v3 = tl.load(x_3 + tl.program_id(0) * 3856 + i1 * 7712 + offsets3[:, None] * 32 + tl.arange(0, 16)[None, :])
            tl.assume(stride0_4 > 0)
            tl.assume(stride1_4 > 0)
            tl.assume(tl.program_id(0) >= 0)
            offsets4 = i1 * 16 + tl.arange(0, 16)
            offsets5 = tl.program_id(0) * 16 + tl.arange(0, 16)
            v4 = tl.load(x_4 + i0 * 4096 + offsets4[:, None] * stride0_4 + offsets5[None, :] * stride1_4)
            v5 = tl.dot(v2, v3, v4, out_dtype=tl.float16)
            v6 = tl.min(v5, 0).to(tl.float16)
            v7 = v6.to(tl.float8e4b8)
            descriptor6.store([tl.program_id(0) * 16 + i1 * 32], v7)
            address1 = address1 + -1 * 128 * 32


SPEC = "361f88a4:eJy11cFu40QYAOBx2u5WCISvXFAE4ghK2ixauNATT7Bc9jKa2ON4FHvGmrE3EQeUsidWHGKHFiFOqHayLa26rLhws8bX5hX2ObiFmThO2qRld5HIxWPHM_PP__0z_uHRo6-_efz4HQN0MafYA-Dd6a_vHZ25JPiy4_S_aO09O6WRD3uIB8I8000Rog4W-QtMUdvD0AmgEwnCaPGHQJSE5FsM2RPMHY_1ZGbjdtTJz3voCRYwwBziKP_TRyEnfUioCDmkjHZt4tezboCsbv4SeaojdLxIuNDGlHE_vxCWi-1ITeYSGuajmmFMf9sZDePjE4fx4fDHjCPawSOwa5ypOQQRIaahvOARDYmPdcQ8lOerWxxcv2NB8Tyiemhsy-tLfOkxFsCIcuZ50EFWyHj-l01EGSKyLOhHXkhgO3IczOXE8VCoZpaXOltQBNgiyFP5KM51J50sj1i-PBzrOWHjp7GwkIf4bnFC9vfiUZyARLeW63q2WNcWmN29lv89enlr9M0qerCM3iij__k49Riy46SWpE7Q_DwxzeEr8Mmkx8l8_EwFhBtpGwk8b-4b80vLyHxVN-IIAGBeDVLUV-3ZbGYYp7qcXJWJRr5sNnczxm3MEwNMhCocQjvGJEC2rRpmJlzihGAsMBW4YZTXppHNcwcmuK_LQyTm1Ph7okqQ2FgkRj3TdSGOpl-ZKgJwWWV48XZxuUr5vIc876kLZI4jcCjk0qAYWy4jFpapjUKkNoCaO1N56mB5GlGV0Q5VL00YhToDcmIhzol-goSIfDXuZehyFnVcqIfrKJnxAjflrCdkhu0ObqY-Et0Li_lBpP6C-k6m892ROsTzZMZCF_P0073PHnyf0ibcq7jUmqVmOunDvV_Gpf2cafpdXZbRyiLPhxXi1nXEj-9GBCVi-WQFCZaOYLZy3F055gtHYLzGsWlUnuuOfXOpWDcqxfe14vTD-n92lDccVVbpJqPcYJRvxdhIexwFtzIqtQbcr9T6xcJs_6ZZfyDnkRXXybavk320RlZutv2VXAssuHTCzJLL0F63brtNrlrFBd6Q66C-5DqoLbi0lbm56eQ6VvFGWJnw1SFXahW3aBUbWsVrtG4lenpaRtWArcrpYO60eN5cPa9Vfq2bfgMgy2ALqQFPbBbGyc7Sb1Tb2j78XR3VkTqqUajiHAyPz7j6FloY-oTGyb3y3diMd56edjEOoPqWCqkYiQBjK1JntS9Vp9RCQg19P5k4wUPcaj9UPe4dPldrptouV6-8UPm1OAnUd0J_VjgexvdfgQ900lwmQlkVUlEWEvjXQqqXhQTWCmljjxtrZ_VascRXg6pYYmNVK1fDtz6f7z6VN_fwuYeRDg7qNYBDxfagYqvSN90eFOUo862nfv8ALLoWOw=="
