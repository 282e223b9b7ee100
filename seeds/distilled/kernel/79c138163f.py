import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "stop_1": "i32", "n0_2": "i32", "stride0_2": "i32", "x_2": "*i8", "x_3": "tensordesc<fp16[64, 8]>", "x_4": "*fp32"}
ATTRS = {"x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "num_stages": 5, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, stop_1, n0_2, stride0_2, x_2, x_3, x_4):
    address2 = x_4
    for i0 in tl.range(tl.program_id(0), stop_0, tl.num_programs(0), flatten=True):
        v1 = tl.full([64, 8], 0.0, tl.float32)
        v8 = v1
        for i2 in tl.range(1, stop_1, 3, flatten=True):
            offsets0 = tl.max_contiguous(tl.multiple_of(tl.arange(0, 64), 64), 64)
            offsets1 = tl.max_contiguous(tl.multiple_of(i2 * 64 + tl.arange(0, 64), 64), 64)
            v4 = tl.load(x_2 + offsets0[:, None] * stride0_2 + offsets1[None, :], offsets0[:, None] < n0_2, 3)
            v5 = v4.to(tl.float16)
            v6 = x_3.load([i2 * 64, 0])
            v7 = tl.dot(v5, v6, v8)
            v8 = v7
        offsets3 = tl.program_id(0) * 8 + i0 * 16 + tl.arange(0, 8)
        tl.store(address2 + tl.arange(0, 64)[:, None] * 64 + offsets3[None, :], v8)


SPEC = "cbbeaf9a:eJzFlTGP40QUx8e32duIAl1LR0OLsskJAVUqaopDSNeMJvbYGZ0zY82ML6tr2BUFOiQk28lFooTY8e6ypwAdnTWu9ytcy8eAN3aSTWABCSHhZl4843nv_f7_p7x88uSTz54-fctBz6jkNERo9MXnv74q3dgjH3_U--qKxxM8JTJSnWsbKk0Cqo4vbexqoqpyQs64pEH1I-VkFFLsR9iPFRPc_KQIZ5q9oFg8p9IPxbQqPDqKg2r2wHFuX346S9LF0hcySb4uJOEBnaGOcx1RqZjSlOv6RsZcswmFtCKqL2M-ZlxTz-yVUv0cChHhmEsRhtgnrhay-sVjioSQEBPXxZM41AyPYt-n0pR-SDRcXq9tV1hF1GUkhCLNjf3IdhAyd2IuVjYn7s1XyiUhkZ16yQb9dJZmKLNRMltcuoJDEVynmZPlfjToZ8NuclE8J2FMl733e-dJ016adXfbqfPNplXn5OhaSwZxDNeb13etEqnNXuc0Mv8jh9IlUjLqoQ2Q0y2Qkw2QLHvQAsmOdl3OF3koiJdmnex79mE2HCZv0HvlVDKb0RRQIu1VzTJol8dOMQGTqFcInmFOziD8DR7nylpnDJB6w114WhVCelRmyClVRFzGA6eMiOdBgAo1Zr5GK0W5oqdOu_acosGKSnpmjaUydOtUpQL-HlUZxPYAjdr8aL3FvTldr-_4N1_UN1NYsPB9RbUyO0HqlTsWzKUm94gm5QZqAbQCWl_FHAAHHHQrBccjouiOrimJUvGEKrPWYyniYIzthQEItdpcnUsxVaagXkB7-YSoZ69dMYli2ML2l8ntuSr3WRiaQugxld8Nvsx5D_e3iiFjdbpqe9h7D-03O8sz3P921foDZLOvty3UpqqSRe4SBWY_tjqffgCypp1z8PgaiLiSReA43Mr-cHuiC8K_Y7sdC6Xrv3UAut8B6M4BaM8B_1p46Kq7E757IPuBeACS041yf5KrvgkpsVmxrRMtoYb8BZXiAhAOtggbBLdvI9NcVZtZkxtyAhaAufQEsDzZzczs-OHRxQ8wpzHMKdFgsvMkPVlAgULSJO2-Qe9u-dUtP6fltxmdeRehRw23uXMwONV_OjjD4Y7ecENvft_MmD_OjDmcmQPY8LcAyf56Tuod-H-cE3OpxoA_hOjeAbESPd6TaNC_fYTqtoDG5UnyO2DYF9Q="
