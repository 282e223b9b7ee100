import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"stop_0": "i32", "stop_1": "constexpr", "x_2": "*bf16", "stride0_3": "i32", "x_3": "*fp8e5", "x_4": "*fp32", "n1_5": "i32", "x_5": "*fp32"}
CONSTEXPRS = {"stop_1": 1}
ATTRS = {"x_2": {"tt.divisibility": 16}, "stride0_3": {"tt.divisibility": 16}, "x_3": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_4": {"tt.divisibility": 16, "tt.pointer_range": 32}, "n1_5": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4}


@triton.jit
def kernel(stop_0, stop_1, x_2, stride0_3, x_3, x_4, n1_5, x_5):
    descriptor1 = tl.make_tensor_descriptor(x_3 + tl.program_id(1) * 8192, [128, 64], [stride0_3, 1], [32, 64])
    descriptor2 = tl.make_tensor_descriptor(x_4, [64], [1], [64])
    address3 = x_5
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), num_stages=2, disable_licm=True):
        v1 = tl.full([128, 64], 0.0, tl.float32)
        v9 = v1
        address0 = x_2
        for i2 in tl.range(0, stop_1, 1, disallow_acc_multi_buffer=True):
            v4 = tl.reshape(tl.make_tensor_descriptor(address0, [1, 1, 1536, 32], [61448, 61448, 40, 1], [1, 1, 128, 32]).load([0, 0, tl.program_id(1) * 128 + i0 * 384, i2 * 32]), [128, 32])
            v5 = descriptor1.load([i0 * 32 + i2 * 128, 0])
            v6 = v5.to(tl.bfloat16)
            v7 = tl.dot(v4, v6)
            v8 = v9 + v7
            v9 = v8
        v10 = descriptor2.load([0])
        v11 = tl.expand_dims(v10, 0)
        v12 = v9 + v11
        tl.make_tensor_descriptor(address3, [512, n1_5], [176, 1], [128, 64]).store([i0 * 128, tl.program_id(1) * 64], v12)


SPEC = "89447420:eJyllj1vGzcYx3m27DhOhqxFW0BjlxaSFRdtJ039BOmShaHueBKRE3kg7ywhQyFlS5fenV-AbgGsF9txYDfo0u3AG7pI_QhBP0K_gfpQpzfXduqgWkjx7Xn4-z9_Sq-ePPn-h6dPty30nEpOPYT--kP-eHjWYP53dbf97W7p1SkPm7hFpK8KZ6arAlKnauOSclLzKHZ97IaKCZ79qghnAXtBsdij0vVES_cdWgvr6XmL7FGFfSoxDQu_NUkgWRszrgKJueDPHdZM3xEPdmDXC1UDO5QL2UzfKrtBnRCiNBgP0n1r3RrvfLkfxUfHrpBR9FNfEl6n-6hgncHhiqmA8iA7lyEPWJNCqsLPTkJudlMnW0l_7Z0nhI9DLoXnYZfYgZDp7w5TeRbEtnEz9AKGa6HrUqmHrkcCOFxfGBJY-dRmxIO76nOzyYDwmN3MugMTE5cOBsomHpEFfcwqO_F-nKDE9KKjoxNbwMUJD-LESnquX9lJRp1q1O3vES-kx6WvSp1oer84ub-cj62f55e1LAhCAmbrM-AIYyEE0isA9NslACIDvcKD-voWOnqFTvpxdLI70tFDm0jJqINmmMpzTFaWY0qStRxTsr68-uHRhUOVLZkPaWBPECdOCkmv5pa_huli9B59NhQcN4QK9LAl2TSTPqROy2jaVPLmsdVvQmWqQzTqoLHVKfZIG75N0ARZp6ZkG8CylC665XSofGIzXreGPnEc0-mrBnMDNFCUK1q28rYEwwY0GtK24a-S8SYqDqG6GSSefGGmqQ9xzedijn-2Vl8s9Ziu1-ctaLBwXUVhemA3BLOp7jkkICe-UGCxPdoHaHWamXvXiKILstm5R4nJFJu7rR1D3r0XVIrucRvv_DLI9ZqiG_-9pRfHZTpNoxswbyR91_-G7ibFKmD-_DbMPZPDFdRojhqh4qgzAz2ZIHRH0OiOoKE8FpyrC87j4k2ks3-Tzq6SXlrhQ8z1Neb6CnO0YP7yNI9TwpV5nVendQ5aVOZa5HzHz9CKGJkRo2cTBU_E5qzQi9V4o2MeBkfA6L2lO5LCZvcNODIER5IAyscsAohxsrWyaP0ebI63bpB4O18VG4E_uU3gNBc3zVU9MHSnmh6AppMVSf9Dx2v6xQv14pl4B__bIz2X8Y_Wyvjj8cIfBkhVTw_KxXhD2z7hDoYfKhUnD2ZgrWq83QUOTKEF9Icr0O8_MIpdriCHV0_SKH74Hn16DXWWo7bmPpqhrqKZfw4m1uRm-xSvYX9013dqDY1eLww0uvyQCNfso-9kH_gLAKFv0-Pqe4Ve9ngZ787dMno9t8vuFWn-RNazR1l-8FSfKPoH-9bYww=="
