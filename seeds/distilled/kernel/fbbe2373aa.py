import triton
import triton.language as tl

TARGET = "cuda:120"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "stride0_1": "i32", "x_1": "*fp16", "x_2": "*fp16"}
ATTRS = {"stop_0": {"tt.divisibility": 16}, "n0_1": {"tt.divisibility": 16}, "stride0_1": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@triton.jit
def kernel(stop_0, n0_1, stride0_1, x_1, x_2):
    v0 = tl.full([16], 0.0, tl.float16)
    v6 = v0
    for i1 in tl.range(3, stop_0, -1, num_stages=3, loop_unroll_factor=3, warp_specialize=True):
        v3 = tl.make_tensor_descriptor(x_1 + tl.program_id(0) * 1024 + i1 * 2048, [n0_1, 64], [stride0_1, 1], [16, 64], padding_option="nan").load([0, 0])
        v4 = tl.min(v3, 1).to(tl.float16)
        v5 = tl.minimum(v6, v4, tl.PropagateNan.ALL)
        v6 = v5
    tl.make_tensor_descriptor(x_2 + tl.program_id(0) * 16, [16], [1], [16]).store([0], v6)


SPEC = "22eb9df8:eJyFk71u2zAUhenYCYpOXrp1yBMUcgJ06JSpT5AuAQqCoa5sIhIpkFRsdIqRoQi66Cd10dk_sgMHTrt1M6TZe6e8SkrJsWM3Q7jwSCR1zz0fdXV8_PHTycnrCjoDycFF6HPz6sf3MQ1s8qFxYH2d8MDDbSJ9VbsppNKkCWo-LjTVRM1Tj3S4hOb8Djg5dQE7PnYCxQTPfinCmWZfAItzkI4r2tnQhtOgOU92KpXFX5qESW9MBTcf5TqKUTxw_Mb7qB52h-fEDaBvvbMuwl7fETKK91arEfo2lIQ3Iamih1sZcM08KIxJnU2fHoWfjwPeYlyDnW14r_52hfBxwKVwXewQqoWs_rGZIq5xiAml2AtczfBp4Dggs9RxidbAs1kRA1Y-UEZc01U-LQ4VLbuMellKiZQMbNQdFcWxdT1SlLhEorzPDg-iJI4rcaHCeGfVStKb2aCoZL4xgV1B7CiuLhfj-lF4j96mguOWUDpL25KVNobGN1iDU6KglIdL6ZmM1TUyY0A6Rj2YMSlyb5moLLSWjXmqfEIZb1ZSn9i2EWioWszRaKSAK2hUlrNVGZaZohQ6pq5WxlGqtGTGcXxULIKvrhc1U3HxCs1WwT9uzmdPJMoj-bRtJiwcR4FW2ROaEW0JRiEb2ESTsS-UuTLnMDTBNSEv2i_aW6ebTV0ghWlcdIn6poU-J_xywC3cWCVeLxOfLCtvvD8q3_c7uPFztKRbRr3YR9m6cJ7N52HvRoIdUMAe41FcW9-86uXkDMDHNvNUZnJmqjKigcHtZeaepmY38wIvindXJ-KdWvfWl8InTaIBG6f5RRjt9u42sJvjEsJo7x69eUY736RdIk5WhJMtwC9RfUYzqq9gRo8skzp6GWO2jXELnvm5TaUluf84dU3oB1uh7-fL7Xlu8g7_Ae-z-S4="
