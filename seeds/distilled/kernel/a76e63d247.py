import triton
import triton.language as tl

TARGET = "hip:gfx950"
SIGNATURE = {"x_0": "*u8"}
ATTRS = {"x_0": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False, "waves_per_eu": 4, "matrix_instr_nonkdim": 16}


@triton.jit
def kernel(x_0):
    index0 = tl.arange(0, 32) + -64
    v0 = index0.to(tl.uint8)
    v1 = v0 % 8
    offsets1 = (tl.program_id(1) * 32 + tl.arange(0, 32)).to(tl.int64)
    tl.store(x_0 + offsets1, v1, cache_modifier=".cg")


SPEC = "e1e3ed01:eJw9kTFv1DAUxx3RATExw9JPgI4BifIB-ARl6WJ8yUtiXWIbP7tJmQCJAYnhcicqsdJL0jtaFVAl1pDMSEyMTHyP8sIV5MHPz__3_s8_v9nff_zk4OBWwGZgFWSMuWc_v73bpNI8SuJy78Hk7Vr5nBfCGtzZjCE6kQB2n0CJaQY8Njz2KLUaPqNQ0snnwPUh2DjTRV9HMPVJd1aIQ0BuwHLwO5e5cFaWXCp0liutZpHMb38RGVXwOPOY8giUtnl3jmEKkSeXVCrXfSwSw0PPcx1Bd_m33OegnHBkv81-jQ1NwVOd07ImlSEPBTrslsGN4PvvO8v58riWKoKyWrDFB_-w2p2_XolSImt0HCO4H91mesSN1YkVed9aMCAcBs04AUT9i_lxQ058elQtgm2Dir1qM-nAiuzmqY65FSqBgYQ1Om1hXgW_2N22sNI5UENtdQb3WZ0TJFyyXUbuFFyxq_WILaXiSVdrG4GtWItGhFIlQWtEFI1BjamMHWsQFMKEjk5Yx1ooqbfD6mlLUGQEWI1XYMiBsQvrlZM58GvV8D9xLe7PCtr4FgAOTZhqGUK_ioQT9IXkVGfC0qPWXolMJopAtAKR6GN_4VKrfZLyEVACtv-H6hRTH8cZReehzo2nHM8FzvrVKDi5FyYvT0o-ed9MSQaWWIph6zb0XTef_wG8Wic9"
