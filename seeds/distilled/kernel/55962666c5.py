import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "cuda:90"
SIGNATURE = {"x_0": "*fp8e5", "n1_1": "i32", "x_1": "*fp8e5", "x_2": "*fp8e5"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 8, "enable_fp_fusion": False, "sanitize_overflow": False, "instrumentation_mode": "fpsan"}


@gluon.jit
def kernel(x_0, n1_1, x_1, x_2):
    layout0: gl.constexpr = gl.SliceLayout(1, gl.DistributedLinearLayout([], [[1, 0], [0, 0], [0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]], [], [2, 1]))
    layout2: gl.constexpr = gl.SliceLayout(1, gl.DistributedLinearLayout([], [[0, 0, 1], [1, 0, 0], [0, 1, 0], [0, 0, 0], [0, 0, 0]], [[0, 0, 0], [0, 0, 0], [0, 0, 0]], [], [2, 2, 2]))
    layout3: gl.constexpr = gl.BlockedLayout([1, 2], [32, 1], [8, 1], [1, 0])
    layout6: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 1, 1], [8, 2, 2], [8, 1, 1], [2, 1, 0]))
    offsets1 = gl.program_id(0) * 2 + gl.program_id(2) * 4 + gl.arange(0, 2, layout0)
    v0 = gl.load(x_0 + 16 + offsets1, offsets1 < 7, -1.0)
    gl.assume(n1_1 > 0)
    gl.assume(gl.program_id(0) >= 0)
    v1 = gl.load(x_1 + gl.program_id(0) * 2 + gl.arange(0, 2, gl.SliceLayout(1, layout2))[:, None] + gl.arange(0, 2, gl.SliceLayout(0, layout2))[None, :] * 2, gl.arange(0, 2, gl.SliceLayout(0, layout2))[None, :] < n1_1, -1.0)
    moved4 = gl.convert_layout(v1, layout3)
    v3, v2 = gl.split(moved4)
    moved5 = gl.convert_layout(v2, v0.type.layout)
    v4 = gl.join(v0, moved5)
    v5 = gl.permute(v4, (1, 0))
    v6 = gl.permute(v5, (1, 0))
    moved7 = gl.convert_layout(v6, layout6)
    offsets8 = gl.program_id(2) * 2 + gl.arange(0, 2, gl.SliceLayout(1, layout6))
    gl.store(x_2 + gl.program_id(0) * 8 + offsets8[:, None] * 2 + gl.arange(0, 2, gl.SliceLayout(0, layout6))[None, :], moved7)
    tl.debug_barrier()


SPEC = "290444a1:eJytlM-P3DQUx50wLRWnRULiyCIkxEoLmkxBWjgixKkSB8qlq1XkSV4Ss4kd2U5n6amtAKm3SRZVIHGik0kXWn4JCYlTlFypxJVL_5XlZSaZH7vbLaBqfvjZ79l-fv58fefq1Q8_uXbtBYPsg-QQEmK88seXdwsncel77_bvHPEkskdUxupSEdEDLsEvfwZOhyHYXmx7iWKCV78oyplmN8AW10F6oRhVuQvDxC-PlBOA-3Yz7dd2mgQvBEfbnr5R_sa40jKJgGuqcSU7Ei7kXozr_T77twMR4UfGAXNshyqtykPTMB-9-NLh-Ou7k1BQN81IhlN24J3UHD8mrxUjybQGXuVShNAns2ZA8ghzU4cm6U3oARrkmBw12QaU-30jF9IFmZJCxdRh3DeKmLouGiRXAfP0xlQBV4CBSlOpNwo4wC20Sp8v8ADMBZU2LohxYUJ-kgnXLAK7jaoWA21w9WCEjS08TwG6p04gmAPVxKWaYuVwpzyk0of6KOE0ZD4HtyqoUlgpXEwHUiR-YDOuwQdZTYPGcquJFCNV5eD60J9EVO0_dEQUJ-iym141aeLKicfCsMqFDkB-96Y1DelnItFTFWIG7o_znn2dSka57v_Q9jWe5O9bfvjWx03YldngG9b2Jo58wJpDDZttrjAOVLbe3b3tzd1djOk3Rv-8dhb5RE_zG2xvWntbW1PGPZCqunXvwO5_Mx0mHnbnl_9yNS9cXZXluCPDaMnIzAaN10-gMRlSLPQMj7LFAy9vjsfx8fESj3JhWi0pmfFEVEiHyry1WmRIh0xmGh0zmWG20JinoamfAs39hM_vvV7DB9MCh9FwDlB1BkD1vwHIejYA_fnFGkHf_g-CGg6a20fbmpkdHatonTBXJp4X0pLVfFfguj3hlm19NVUOxRoa1T12eYC8Weu89aqu0nXdEJerOGQ6y8zFY5Q9tzBT4_MHChzBXdtjUun6YUyx7ar0yPjr-_nArEoW1uT9UDj7WI-2ElaTImZ7edCWYmelJHuL1G8i-Z8KxtOstyQ_I-ZNdBQxyAhrnGYXlr60d3sB9Moiy9iLK7EXzoxFgoWEcXrxMXm1E1h9SmBkITCzExg5U2BluwcxniIwy1h_k5cC65kLgZndq3zpvwvsGb3K91WA2IRonammc-VD1tTz0Qn19GfqOU2KtWRk0HKzsxwdtMrZ2mpe0cE61Rv16itaDKmUDOR4jACNcz9MBP8H94dPDw=="
