import triton
import triton.language as tl

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "i32", "x_0": "*fp8e5", "x_1": "*i1", "n0_2": "constexpr", "x_2": "*i32", "y_2": "*i32", "n0_3": "constexpr", "x_3": "*i32", "n0_4": "i32", "x_4": "*fp8e5", "x_5": "*fp8e5", "programs_6": "constexpr"}
CONSTEXPRS = {"n0_2": 1, "n0_3": 1, "programs_6": 1}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_2": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_3": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 8, "num_ctas": 2, "enable_fp_fusion": True, "waves_per_eu": 1, "kpack": 2, "wgp_cu_mode": "cu"}


@triton.jit
def kernel(n0_0, x_0, x_1, n0_2, x_2, y_2, n0_3, x_3, n0_4, x_4, x_5, programs_6):
    v0 = tl.load(x_0 + tl.arange(0, 128), tl.arange(0, 128) < n0_0, 1.0)
    v1 = tl.load(x_1)
    if v1:
        offsets1 = (tl.arange(0, 1)) % n0_2
        address0 = x_2 + offsets1 * 3
    else:
        offsets2 = (tl.arange(0, 1)) % n0_2
        address0 = y_2 + offsets2 * 3
    v2 = tl.load(address0)
    v3 = v2 >= v2
    tl.assume(n0_3 > 0)
    tl.assume(tl.program_id(0) >= 0)
    v4 = tl.load(x_3 + 16 + tl.arange(0, 1), (tl.arange(0, 1) < n0_3) & v3, 0)
    v5 = tl.gather(v0, v4 & 127, 0)
    tl.store(x_4 + tl.arange(0, 1), v5, tl.arange(0, 1) < n0_4)
    tl.assume(tl.program_id(0) >= 0)
    tl.store(x_5 + tl.arange(0, 1), v5)
    if tl.program_id(1) >= programs_6:
        return


SPEC = "29e4e102:eJzFlUFv2zYUxym7BYaeOqDYYRg2oJ_ASZphGLAhp32C7tIdCFp6kghLlEBSkbNTs552GSSnC9DjEstKmhbphgK9CtS1_Qo57XtkpGy5dWJvWdph0EGknkQ-_f7_9_jz_fvfff_gwS0LDYAzCBC6Y-__-euJT-OvPXe4tr7Z--WYJSFOCY_FR0_NUEjigaiOzNiWRHReACP9ALAbYzcRNGL174IwKumPgKNt4G4QpVXhQD_xqmcp2QaBY-AYEutlSCSnQ0yZkByziA0cGlbFICb2oPMHCfSH2A0S4WMHWMTD6rmwfXASvZlPmaxOUi_GdoLDyIEDO3nZrJOEwCSROo_mefXKjXU62I9CffHYpza2iZCi2rMs680Pj_eyJ_vjICJOPkKjwo2_gs389cPsDH1eppxKCUwVof4PsYcQGpOhHpyfnx-bP_MJ83pbRcQd4Dkqhc6bMs8qY-I4eoAK4VNXookAJqBnFRodl6iEoV5Uinyr1OlSB0RuQhA3O5zyhEkaAp69Vc8fzF5Wz1J9w5HrCpBCHSXMsACnnth-RG1QY4dIUohQ8ysCwj1QxwkjAfUYOKokQmhCQp1Kn0eJ52PzsQdcTabLqDGPUqEKcDzojUMiBs_tKIwTHcJmpsYN-rFLg0AVkfSB_7b205j1cO_xRNhE77ilDunG-uEQ955M-onrAp9i3VLTrOq6qrKWuTU6oGuZxv3J3-GeMs5axN2LiC-gzVqy2bXBvi_OpdR2NZS1For-7-4yIp2RwZdbuXWG7l7Ng-iiBy8BWuVBa-7B7gfwoJpBq4-nd0wkavhpuzC4jG9iYniniZZNFO-ok3lcT071Qjp13N_BqbYaqFLXdZ8I-LdOTjmJl2ryyHh3vfWuVc-8u97KZOZd1aRoZDrcWRnK9kuzAeGQj7rG1rk16nR2jzgETT86-Pabh3OVb7Qqd8_QF9dU-WKnub2o8u0lKn-ITqMWSkMnAzYls-KolxRHfd1eU79YmDZuutx9ek332bik4Ma7Mn2s2jxrZZSaeMR8nI9utj3fGqEbu5o6FUirpDFFHLL85hn6rFWnfj91rlCD_8E54Jg9V2uzunqOhK_pBXr0T2dBw__enH_b_e8tdn-rnuYy5f8O30-vxrf6f_mupLrsOFjt-LdUVx4Qmyu4NR1mwkEmnGXZo8aqVhkA2TYw3lbn7tOYRx4nocBfLhZFlv0FDiJtdg=="
