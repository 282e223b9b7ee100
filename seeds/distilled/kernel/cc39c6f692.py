import triton
import triton.language as tl

TARGET = "hip:gfx1100"
SIGNATURE = {"x_0": "*fp32", "programs_1": "i32"}
ATTRS = {"x_0": {"tt.pointer_range": 32}}
OPTIONS = {"num_warps": 32, "num_stages": 1, "enable_fp_fusion": False, "sanitize_overflow": False, "debug": True, "kpack": 2}


@triton.jit
def kernel(x_0, programs_1):
    index0 = (tl.program_id(0) * 32 + tl.arange(0, 32)) // 16
    v0 = index0
    index1 = (tl.program_id(0) * 32 + tl.arange(0, 32)) // 32 + 32
    v1 = index1
    v2 = tl.join(v0, v1)
    v4, v3 = tl.split(v2)
    v5 = v3 & v4
    tl.store(x_0 + v5, (v5 & 127).to(tl.float32), (v5 >= 0) & (v5 < 2))
    if tl.program_id(1) >= programs_1:
        return


SPEC = "0c2945a0:eJxtUT9v00AUt912YepHyM6StGKAD8AnCEuX08X3zrnavjvdOycpUyPEAGKwXShiTuzQtJEKQmJgseyZ74TtBsRQ3fJ0-v157_d7Nx6_fHV29sR1QjASIsd5-vz416fbqdAvAr4YjYbDDzcyicmcGo2DbTeipQGgew-STiIgXBOeoFCy_oZUCiteA1EzMDxS87pgMEmC5m5OZ4BEgyGQVD9iao1YECHRGiKVDJmIqyLU1A-97zRqiYRHCU4JA6lMXO3QnwJLWrOpkLa6nQea-AmJFYPqJ9etLZmquH1GT4VPfIoWqyvPdX8_G1-ln68LIRksstzJV-L0JBukb9d0IdApFecI1tlOLog2KjA0bjYGNFCLx2XnBay-TP_x3cf5g8f4g__463MlZJZ7PT0feLnjXnayqCNh8_xgL5sf7ofMW94h-EoywoVB27TgFZUsy4_-Qg8OO4VdvxiwthNlIM2O3hfMXmhYc316UsYUw3aBXRueHyKZqEQybO4pY9iVaOxefc2opW1TEqGIqAmgvkkkjUQggTVFj3TW2PbqbXqN9ne5WpDhl3KScA6md_OaB4W6qar0ujRgEyPT9E2flLuJgM6EDJyviXzIpVlu95EhGX0s0aettVt356XpHyoiH2s="
