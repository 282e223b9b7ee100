import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl
from triton.experimental.gluon.language.amd import gfx1250

TARGET = "hip:gfx1250"
SIGNATURE = {"n0_0": "i32", "n2_0": "i32", "x_0": "*fp8e5b16", "stop_1": "i32", "x_2": "*fp8e5b16"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}, "x_2": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(n0_0, n2_0, x_0, stop_1, x_2):
    layout0: gl.constexpr = gl.BlockedLayout([4, 4, 1], [4, 2, 4], [1, 1, 2], [2, 1, 0])
    shared2: gl.constexpr = gl.SharedLinearLayout([[0, 1, 0], [0, 2, 0], [0, 4, 0], [1, 0, 0], [2, 0, 0]])
    layout4: gl.constexpr = gl.BlockedLayout([1], [32], [2], [0])
    layout5: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 2], [1, 32], [1, 2], [1, 0]))
    offsets1 = gl.program_id(2) * 4 + gl.arange(0, 4, gl.SliceLayout(1, gl.SliceLayout(2, layout0)))
    v0 = gfx1250.buffer_load(x_0, offsets1[:, None, None] + gl.arange(0, 8, gl.SliceLayout(0, gl.SliceLayout(2, layout0)))[None, :, None] * 8 + gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, layout0)))[None, None, :] * 8, (offsets1[:, None, None] < n0_0) & (gl.arange(0, 1, gl.SliceLayout(0, gl.SliceLayout(1, layout0)))[None, None, :] < n2_0), 0.0)
    v6 = v0
    for i1 in range(0, stop_1, 1):
        v3 = v6.to(gl.float32)
        v4 = v3.to(gl.float16, fp_downcast_rounding="rtz")
        v5 = v4.to(gl.float8e5b16)
        v6 = v5
    buffer3 = gl.allocate_shared_memory(gl.float8e5b16, [4, 8, 1], shared2, v6)
    v7 = buffer3.reshape([32]).load(layout4)
    moved6 = gl.convert_layout(v7, layout5)
    offsets7 = gl.program_id(0) * 32 + gl.arange(0, 32, layout5)
    gl.store(x_2 + 4 + gl.program_id(2) * 126 + offsets7 * 2, moved6, offsets7 < 63)


SPEC = "9207983b:eJyVVM-P20QUHmfTNuKPQLkgWKlCjncLCCGBEOJUcaFcWq3MxB7bo3XG1sw4WXpALFwKpzipInHexMk2uy0gJDha4_PekBCX_ivLG_9IurtIFUqk-d7MG795833z_fjgwedfPXz4hoEOCWckROivr_dns3VA4w9976hn3TN_OmXJwB5hHovWL4ThfkhsL7a9RNCIFb8KzKikj4kdDQn3wmikFi7pJ35-NsJDIuyYcJsk-W84hDXbCxMR2C5hER_k58IJiJvA9wLKZL4e-bHtJPYgckn-O2VC8mRAmMQSClWzf3gx1LODaAA_HgfUsR0spMinLaN1Ubw5HT-drfuJ50HRMMJuOkGTlRd_QO71e-9N2x1j_BK9ncGnoOiy7m854lRKwtSCRyEx83Kw0GIADYkpQu05PgJweYlOdYsBZr65hb18A2FPxF3Cp0YLLUWMHcp8Yxlj1wWAFiKgnkSZIEwQ06hGqx57xkJIzCVakiM4ihTTTsdYwgVQF0obnQ4sk1ifBr3gCZN0QOw6s9hM1OnqbASDHXmeIFKoVcL07RK3yJwgog5RcxdLvIojAbwNySLE3CfqNGE4pD4jrlpiIeDihXohAx4lfmDr_T7hKqu-pOY8Ggm1IK5PzPkAi8MSWiU8d6JBnECWrSO1cDCQnGch_iZK5LIfRs4hcZ9XoT3EnGImL4z31_WMhLb--cgP3_20yrxfTr_zaP9uF_69g7tdDS2INOzBFEQaWiU0D3Z_mDPTNp9mwsHQWked0D1rzqztlFFOnRzZ5s9ZpZWNRD5Rm3spijwfz068iKeT21dFlKInCw6EkynaAQK1QB31DIQuqNCcqPMtJUCqOtuGJH41iuJiQ49aOphzSlx0nOkVu9ecd6fQ502nk4kx0Wg8aV09z3Q2168gnexM5l68Z5VnbB1nlEFvQn03btbber3uYef7FZDLtDZPuHx8M_nWtabb2w35Nju9NXsuAsyBb04AxCSd3NnuTLvp7Sdrqi0C5CW0CqvsLKSMYN7srYWA1nVcyuALkMGXZXy_TG608MisuQbazVIMDdyvoV6toVXDg93XafDvKxp866YGS_XtVWorCx7sPqPgcJwOsST66uCZRpyM0zsvUbfxlaLyFVT5yryPBam9pYtQ5S3o8nLrLUblIunGQ1rXPKTdeEjlGe3GM9KPG8dIWxu_-Pa6X6jX-MUVlwArh0qVRRT_yyJWIoCnFQJ6xSauecO8tP2alkyEUPYmK39eYeUzLQmdWHMC1P4HT7UlwLjXgGYEznaP4e1bN97-hYGKqt9CwdMfL_wwidi_Fyjs0g=="
