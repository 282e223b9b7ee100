import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*i1", "x_1": "*fp32", "y_1": "*fp32", "x_2": "*fp32"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16, "tt.pointer_range": 32}, "y_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def kernel(x_0, x_1, y_1, x_2):
    v0 = tl.load(x_0)
    if v0:
        address0 = x_1 + tl.program_id(2)
    else:
        address0 = y_1 + tl.program_id(2)
    v1 = tl.load(address0)
    tl.store(x_2 + tl.program_id(0) + tl.program_id(2) * 2, v1)


SPEC = "e20d60bf:eJy1k81u00AQx9dRT5w4cuIZ0iAOIM48Qbn0stp4x_Yq9q61H3XCDW69OYlA4krtmH6pgHiA1fo9-iphYzdVKUEIpJ5mvf_xf8a_GR8fHLx-c3j4KEATkBxShF59eTz8cJaw_GUcTV88Hx6fcpPhgshc7Z1tjkqTGJT9CpyMU8BRjiOjmODtN0U40-wtYHEEMkpF4WoKYxPbi4IcgcI5SAzG_siIlmyKGVdaYi74hLLMfiepfwNHqVEJpsCFzOylChOgxldJGNd2OQgGaFkuP1apIHS-QIvPbL8sr9GTppBMa-CuliKFoe3CyNaZ70QtEUIVmfrDer2uhaQgy0blJGQ8DpqcUOoPqFYJi7QPmkiNGph6O618ou-Vgiq9AHnndSUN1ywDfJPjbi9uctuLwgcsokiBl1dhIlgIrqJEE18YQkbSOiUyhvbUcJKymAN1DVHKZODtdCKFiRMPSEMM0l2GIsuNBoozoiau6mC8O5ni4afV2EQRSM8hcFvr1llbbhkFiyrKn43KObpGT3djqsZEwYOgCu6jau-jcjtRtad9xESjjlqtMr8ePTN3h9lqI-JZLzedjGft-W0Cnrkrb6WA4_EMFwlIcI3wD_6L_xX4ew98fwu8gzpwfeG2tfZk9iexm4ZHIiSU8-DOsrb9FHr8DzqJAA3-urS7J9Evrf-NuW_sN_z_sbKjXyDttb31hmBZ_gQDyAvi"
