import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx942"
SIGNATURE = {"stride0_0": "i32", "x_0": "*u32"}
ATTRS = {"x_0": {"tt.divisibility": 16, "tt.pointer_range": 32}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": False, "sanitize_overflow": False}


@gluon.jit
def kernel(stride0_0, x_0):
    layout0: gl.constexpr = gl.DotOperandLayout(0, gl.amd.AMDMFMALayout(3, [16, 16, 16], False, [4, 1]), 4)
    layout2: gl.constexpr = gl.BlockedLayout([1, 4], [16, 4], [4, 1], [1, 0])
    layout5: gl.constexpr = gl.BlockedLayout([1, 4], [32, 2], [4, 1], [1, 0])
    index1 = gl.arange(0, 8, gl.SliceLayout(0, layout0))
    v0 = gl.broadcast(index1[None, :].to(gl.uint32), gl.full([512, 8], 0, gl.int1, layout0))[0]
    v1 = v0 % 4
    index3 = gl.max_constancy((gl.arange(0, 512, gl.SliceLayout(1, layout2))) // 64, 64)
    v2 = gl.broadcast(index3[:, None].to(gl.uint32), gl.full([512, 8], 0, gl.int1, layout2))[0]
    moved4 = gl.convert_layout(v2, v1.type.layout)
    v3 = v1 + moved4
    moved6 = gl.convert_layout(v3, layout5)
    gl.store(x_0 + gl.program_id(0) * 4096 + gl.program_id(2) * 8192 + gl.arange(0, 512, gl.SliceLayout(1, layout5))[:, None] * stride0_0 + gl.arange(0, 8, gl.SliceLayout(0, layout5))[None, :], moved6)


SPEC = "5d050aee:eJyNU8tu00AUHaddVKwQXxCxAilCSVohwQoQ6oqKTdkUVaOJfW2Pas9Y82hSVjw2FDZ5QCXWbeI-gAJCYsHGsrfkA9jwBfxDuYlTKKqEkGXN9bl3fM-5j-3V1eUHa2sXHLIBSkBEyMvB1587hyFPbgZ-58ZS88WBsDFtM5Xo-Q8gWCsC6ifUt5pLkX_UTHDDHwGVm6D8SLbzoQctG2Rv22wTNE1AUbDZJxahj_qR1SH1QEgVZ--0G4Jn8X8hFyY7agcJdS2NpQfZZy60UTYGYZjBRCX6xU8wHw1ljI9KQu5Sl2mjs0HFqYyHZNB9vTPkwoNOr0_6u3ax2R9XyEJ3e491uHZG0vc1GHLY2qKJkoFicZ4qSIAZdE5IgJePIrYlrTnypKES2TPhvS8huskUZ8J8e300Awx0zPf7QXTtrjT3y9h7U8-Veq2KMIu9a7dX7q4sr9ye4Yu16sPG9Vq1fNdr1WUWaUBwCb_Xr9aqS1dHXPigdP64uzNC1bS11es7f8T0yLM04gaTRfP70qeYNIDizKXTAlTOFYD8qwC3ZgUoZgVIW5F0N-Cc-Od_iW-gyjtl4EzhwwaKWJ_JnBpTaROgVq2vn5W3yzyv15_7w7PvVJ6cVaKNVNDtzf0gl9O24saAKIZKRlDfazENU7NZmjHOnx4QQlApGicnJweTiQyxOvXst9nIhlJ5oPrESXXCXC4CJ02QBhpkqEPuGzLSIDQ0nPKsO8iCKUNSlIvTqKdEUxxO7oHuL0zckOjB-CIh4yo5VlYYHgOdRRe_gdmN4m0bD1o2Quf7VpzOnRtK7kK-5zHDcIcw9zBiKoD8wAoW8UBgUMq0xqXQ-bEJlbRBSCeXA1D56fju69D6foTWO1fGiUWMxkxv5HvTJft3cy_9b28Xm7Vq83xvnx6UKuu0_mqkXYb8F4pdvtjc7dD6m1ELmYGadHt8ixSlxqLIsm53GERWil-fSOQz"
