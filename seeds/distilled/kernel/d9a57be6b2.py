import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i64"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_stages": 3, "enable_fp_fusion": False, "sanitize_overflow": False, "matrix_instr_nonkdim": 32}


@triton.jit
def kernel(x_0):
    tl.debug_barrier()
    v0 = tl.full([8, 32, 16], 64, tl.int64)
    index0 = tl.max_constancy((tl.program_id(0) * 32 + tl.arange(0, 32)) // 2, 2) + -32
    v1 = tl.broadcast_to(index0[None, :, None].to(tl.int64), [8, 32, 16])
    v2 = v1 * 64
    v3 = tl.minimum(v0, v2)
    tl.atomic_add(x_0 + tl.program_id(0) * 4096 + tl.program_id(1) * 8192 + tl.arange(0, 8)[:, None, None] * 512 + tl.arange(0, 32)[None, :, None] * 16 + tl.arange(0, 16)[None, None, :], v3, (tl.arange(0, 8)[:, None, None] < 8) & (tl.arange(0, 16)[None, None, :] < 16), sem="relaxed", scope="gpu")


SPEC = "f34883a9:eJxFkbtu1EAUhsdOEyGKPEIkJBqaTZREgioVTxCaNKOx59geZW6aS3ZDlSBRpPPuiki0bLxOlkQBxANY3oZmX4AC0fMQYZwsS3U-j8_l1_-fHxy8fnN4-CRCR2AkcIR-_Hzx58OsYPpVng1e7vbOr6UXuE-MtuuzDq0jOdi1LyBJwgFnGmfeMiXbr5ZI5thbwOoYTMZVv60oJD5vbvrkGCzWYDD45rsgzrABZtI6g6WSR5SJzW-EhwmccW8LTEEqI5pbmxZAfbhSMOmacRxHi6fPx-XFRZ0QYxiYsjw9LS-uUhV2EemGIzSasL2d8frmRnlWHRPu4dPeTmipmKQwGI6i___fX5IBs9FUZZkF93uWnGBtVG6ImNcGNBBn42l3GOg8bPgsPHdM8xOcnAxH8WrPMHpXc-bAEL5_pTJsiMyhG6gFk0x4MRytrZpHKO4Ez4hTgqWYUFoO136hZ3XfMOdAziujOPQuE2LhAbceUQRL7RghFDQHuL-_v-5MLsKtHlrhVrPCbVQpQ8GMURTXVpOUyTyqdTgYAFW2YJlDUwvSwnb0WLeWtRdVwUzjUA2DIMnZTngdsmI0nF7EaKNrAB14Ay02EbozXjomAC_729XDcqi96YeCH4227TQtFEuhvaTEkSAOUkZ4xYnJob32knCWS6BtTaz1IkzfucIonxe4yyIH0y5Taa9s4bOMB6qA5sE2QezRA24_4G2qhPahE3df7cSCCMnyYCGtbKo0THLtzyYD3Ps4TcImMF1Oi300_6dqPm-asvwLpkpapQ=="
