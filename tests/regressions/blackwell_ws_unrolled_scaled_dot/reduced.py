import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"x_0": "*fp8e5", "x_1": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1):
    v0 = tl.full([128, 16], 0.0, tl.float32)
    v9 = v0
    for i1 in tl.range(0, 5, 1, loop_unroll_factor=2, warp_specialize=True):
        v3 = tl.full([128, 1], 0, tl.uint8)
        v4 = tl.full([16, 1], 0, tl.uint8)
        v5 = tl.full([128, 16], 0, tl.uint8)
        v6 = tl.load(x_0 + tl.arange(0, 32)[:, None] * 16 + tl.arange(0, 16)[None, :])
        v7 = tl.dot_scaled(v5, v3, "e2m1", v6, v4, "e5m2", None)
        v8 = v9 + v7
        v9 = v8
    tl.store(x_1 + tl.arange(0, 128)[:, None] * 16 + tl.arange(0, 16)[None, :], v9)


SPEC = "6658a669:eJy1k8Fu00AQhtdpCy2nPgASPAFKWlWqeADEA5QLl9XWHtur2rvW7ppUXEgPCIE4OE6JxBESx00pauHGzdpc6Sv0VWCckCYIEAeEL57NTHbmn-_3y729B48eP77lkANQAiJCkucPn705cVOP3W81my_GIo1pm6lEr57WoTYsAF2d1LFrmK7KmB0KBUF1AYLtR0D9hPqp5lJMPmkmuOFPgconoPxItm3hwX4aVD3HcUgv6_VPXCnwSmG6OcmHfrK9lX_tbGZHxRMWpTBo3mt2sv7Al6qbbyzyXfK6UEwE0CNrzmkCSnNtQBj7UaXC8BjqMZWxZ4sjJMsnmdhlNZ8jKROaCiWjiPrMNVI1vnhcswhnpsx1aZxGhtP91PdB2dKPmMF-9rxeDNUJuJxFqHNyVv-pXkLE3diWLlOKg0c63V6eO_mAb29leWOho7-sfyV_n-7ir85c_bta-1LB6rRg84_5tR8XbP5UMIwk87r5jbzwk13Yye9uZlfkTtlWfCqhQM2wXRUxItLHBJ8hO8ToGz7jGluIe25W12GrKqTyQOXEKXXCXC4Cp0yY52FACh1y35CRBqGh5czeTaeY0iAlHNaQNI5QaqO4BxrVFDWbWefzOaAfhfZ8QWxabs_a-KLS9zVgeuSGkrtghx4zrNAx4ioipgKw41QgkECAZ0sp6D7TcE3DlkzrNMbbzk2oZBqElAsDAYIdhXXk2aGSbW0_ujJOUjzTmOkDO6yT1dHgkDbfjmZOmK30skHsrPtkUlVZ_9SThmqXRYB7v7mgfbx2Y2X1FX4BiQnvDqJQD2Erbl1gQHGRBxqNpqTWdqDq1E68Na5T04smZ9chZaYxVouEWkqsfECvpuhVZlDe2Gfa4OwmtPVHhIy6-fpinLxxs9PJuut9JCAVZN2NK3J77ovJzBC9uR96_9EOOMsvfuj9sx28utlv7PBX-Cc6RLgI788GaM0NMF3m5TqZzNpN-WffAZ9PWFg="
