import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stride0_0": "i32", "x_0": "*fp32", "start_1": "i32", "stop_1": "i32", "x_2": "*i32", "x_3": "tensordesc<fp16[1, 8]>", "x_4": "*fp32", "x_5": "*fp32", "x_6": "*fp16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "start_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.pointer_range": 32}, "x_5": {"tt.pointer_range": 32}, "x_6": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "debug": True, "waves_per_eu": 1}


@triton.jit
def kernel(stride0_0, x_0, start_1, stop_1, x_2, x_3, x_4, x_5, x_6):
    v0 = tl.make_tensor_descriptor(x_0 + tl.program_id(0) * 8, [1, 8], [stride0_0, 1], [1, 8]).load([0, 0])
    v12 = v0
    address0 = x_2 + start_1
    for i1 in tl.range(start_1, stop_1, 1, num_stages=2, flatten=True):
        v3 = tl.load(address0)
        v4 = v3 == 3
        if v4:
            v5 = x_3.load([i1, tl.program_id(0) * 8])
            v6 = tl.broadcast_to(v5, [8, 8])
            v7 = v6.to(tl.float32)
            v8 = tl.dot(v12, v7, v12, input_precision="bf16x6")
            v11 = v8
        else:
            tl.assume(tl.program_id(0) >= 0)
            offsets1 = tl.program_id(0) * 8 + i1 * 16 + tl.arange(0, 8)
            v9 = tl.load(x_4 + tl.arange(0, 1)[:, None] * 64 + offsets1[None, :] * 0)
            v10 = tl.abs(v9)
            tl.store(x_5 + 16 + tl.program_id(0) * 8 + i1 * 16 + tl.arange(0, 1)[:, None] + tl.arange(0, 8)[None, :], v12)
            v11 = v10
        v12 = v11
        address0 = address0 + 1
    v13 = v12.to(tl.float16)
    tl.store(x_6 + tl.program_id(0) * 8 + tl.arange(0, 1)[:, None] * 8 + tl.arange(0, 8)[None, :], v13)


SPEC = "20258732:eJytlj9v20YYxo-ykihOAmhsCxToR5DsxkALBPDUuUM6NMvhRB7Fg0kecUdaQibHnTwUICnXQFdbEiXXhtugSzeBnDt1br6K-p4oUpItNS7qiafjn3vv-T3Pezp5_fqb79682dbQARUutRGSB3-f_HRpMe_rttn96mXjZOwGDu4Q4cnqpRpKn7SpnPxKXdKyKTY9bAaScTf7TRKX-ewtxfyQCtPmnXRg0FbQzq465JBK7FGBaaD97hBfsC5mrvQFdrl7YDBn8p7Y8AY27UBa2KAuF87kWuoWNQJYxWKuP-lVNO3Pv77vhadnNwaVumCezwW2OTGiGMV909vdibVa-AF9mnAXW1z6adIRzPepmw4Et2mj3yKSDhwoUPYQQn3ShcF0Oh2rki3ithuTcticJNIjOnPbWuIRw4ABGkiLmT4aSupK2tTya0MbgCjCRwntwlK-hCIS2BuDIuOaukk92ashdCMC12cOxfPnsnJi_jQoBRfMTVNSX6ajwFUbp0Y21C3OdJr2DeITUBVWHdhEtGl6ZVOiSsNqK-gCCu2_pYIfj_NPNnDjdCh1Ag_X0gu2u3PRxY2fh63ANKmYKVZP8-9l2WQSnl2YXETx81LMCP04ECAG7aGqdgkEJZOq9vR6UTpsPStLTa8WN6i3_It72ZKBKu9tzj0cuMDFxibRAeXkD4PJ3AdE17ET2D7DealpYtpEgcxulBex9KjOiA1uS6_US8qKNtOdNNGJEIwa6DiZVYabxf5RpvY_VIUsJquzyagXx1qsRmFcKffeO-vn3trKb4GxPrvlp8nssrtkq1NU-OoUfDUdcGFQEW500i3nhIVvwtw16mvaR22Trtpm1SzSAUVzs2TjwAXN2i5gUglRVZeCZQmRMnDgaze-JXjQtrAC2gbtr3XueAHAxQ6RB2l_lsZ34KSdwklKn2qar5WlykhX6h0iKO4w34rianzOmmG09cNIUAAJ_eL81avEZj4VxN4acRPPXJYehWfnzIziZwsHVo8HLj1UFijQHsXre8Aj9VJzL-8BnxQ9ILvFTMuZoTkvyKWW89KmU_TAjaBaLxtBXVsgRRvznN3hsinhSv_dpSQ39_aLJKc9WBgWBCGAxLglQB2dSD-KH88VqtWiR0egdT-ffjJXG6Yfq-kLg8NsbZGEypPK8dgTkDnV6octs7nX3fsFQhpASIkPnesojGq9sIzM0-V2_MV6AtqCQL0koK0nkOcoRtrHUKCNPXm_RLGPllDcTlf6X9I18riEM--w6MaLgK0BWQQsuxOw4bx39gXvyM1x-3Klce-n5epp3rtJS0bx9iI5TxVL2CoXNIwqSxyy5dPwIx3sX3loaBOPesGhiEjOo77ujNSKaCgn_L9ut3w03gvG3W5XwBhJC8S2YbQRyMsVIN9m-fIzGtF29KyI14uyL0XP341gNVcJNVmC8-ID-nwtnPv-Vbl3Ph78P8t9cawcPg8h_t5K86tnRfMD8cN_AHbeut8="
