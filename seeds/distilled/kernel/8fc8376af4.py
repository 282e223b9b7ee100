import triton
import triton.language as tl
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

TARGET = "hip:gfx1250"
SIGNATURE = {"n1_0": "i32", "x_0": "*fp8e5b16", "x_1": "*fp8e5b16"}
ATTRS = {"x_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": True, "sanitize_overflow": False}


@gluon.jit
def kernel(n1_0, x_0, x_1):
    layout0: gl.constexpr = gl.BlockedLayout([1, 2, 2], [4, 8, 1], [1, 2, 1], [2, 1, 0])
    shared1: gl.constexpr = gl.SharedLinearLayout([[0, 1], [0, 2], [0, 4], [1, 0], [2, 0]])
    layout3: gl.constexpr = gl.BlockedLayout([1], [32], [2], [0])
    layout4: gl.constexpr = gl.SliceLayout(0, gl.BlockedLayout([1, 2], [1, 32], [1, 2], [1, 0]))
    v0 = gl.load(x_0 + gl.program_id(0) * 64 + gl.program_id(2) * 128 + gl.arange(0, 1, gl.AutoLayout())[:, None, None] * 64 + gl.arange(0, 16, gl.AutoLayout())[None, :, None] * 4 + gl.arange(0, 2, gl.AutoLayout())[None, None, :] * 2, gl.arange(0, 16, gl.AutoLayout())[None, :, None] < n1_0, 1.0)
    v0 = gl.set_auto_layout(v0, layout0)
    v1 = gl.permute(v0, (0, 2, 1))
    v2 = gl.reshape(v1, [8, 4])
    v3 = gl.permute(v2, (1, 0))
    buffer2 = gl.allocate_shared_memory(gl.float8e5b16, [4, 8], shared1, v3)
    v4 = buffer2.reshape([32]).load(layout3)
    moved5 = gl.convert_layout(v4, layout4)
    offsets6 = gl.program_id(0) * 32 + gl.arange(0, 32, layout4)
    gl.store(x_1 + 4 + gl.program_id(2) * 126 + offsets6 * 2, moved5, offsets6 < 63)


SPEC = "1490719d:eJydVM2P20QUH7s5VJz2L0C5IBEpQna2RRVCKiDEqTfKpavVaGI_26N1ZqyZ8WbhgNqegAtxglbiiJqPXdLtAkKCo-VcWXFEHOi_sjx_JM3SrSqhRHpvxu_D7_d7P399__4nnz148IZFDkAJiAk5-_af-HgZ8eS9MDhye7edb05FOqBDphJt_wSC9WOgQUKDVHMpVj9rJrjhXwCVh6CCWA6LmQ_9NMyfDtkhaJqAopDmv7AYn9EgTnVEfRBSDfIz7UXgp1gv4sLky2GYUC-lA-lD_isX2qh0AMIwg43q29-CBPvRSA7wp5KIe9Rj2uh8Ylv2xerNyej4eBpL5mdjMj4Jkjtwu---O7F27NFz0lkMFTcGRDFTMgZn2mcaKrdXuwMcQU8IIVN2hM7l5eVpOVTEROjkG9clG7eXz6TyQU2IZS90wjwuQnuRMN9Hh8x0xAND5hqEhp5VW7exjjXThilDFnCEr2R0-ZILHJn72PqDlo2PIUGP_PHwXKXC8AHQJnS1uWjii6dDNFQGgQaji5NUlICCv5p7keQeFFOfGTYNuIBZzFQIq9NUsJiHAvxiwbRGnHVxbiIl0zCiZW4IqpjXVYqpkkNdzMAPwZ0OmD448-QgSfERLU_FtKIPy8dxMZMmAvWDO4_Z5zI1i34svQPwn9VHesgUZ8JcWH8umxuDQ_39fhi_81Edea-6fnvP7bZ7-N_vtvduddt3um23dOvbyi1tt-3sd-ZcBKD06qSyCvxzrPZhamRTqvN4KlzqfDfXHsPpd4onfLf35Ig638_7aYApm0W5sEhRobQq8nx0vMDdHeCY2djaXiZ7JyOP18TbVtO-eIgJCnTEEkywXySMb7Yy69F21Kbsja2o1s3MbqqOLbIV_gxL4lB0U7v1IitrZze-WvJSgUinLhmvo-cxTsHUOreBnSybcwX6XYTp0-p8rwpeI7_nNAg7Df5obzXgOw3yzj7i_hqK_7pC8VvXUFwW261a1H32Oz9y_GIofsgMlLOjCKSCUdZ6Ttpr9a5q9ZKXldteK5dsK9eqQc3IqxTauqrI1lqR2d21HrO1Ggn58r9iLF4jxisSxE8jdvo_GjzREe5qjF6lQ-fVOmxomesY277Myu9XWPm43IEysOEEqb5eig3_u2unt1mITucRism9Tkyret5KTaNZGKdS_AsnZKo9"
