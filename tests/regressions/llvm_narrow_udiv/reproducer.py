from triton._C.libtriton import llvm
from triton.backends.compiler import GPUTarget, Language
from triton.compiler import make_backend

output = """\
define amdgpu_kernel void @kernel(i32 %t40) {
entry:
  %t41 = insertelement <8 x i32> zeroinitializer, i32 %t40, i64 0
  %t42 = trunc <8 x i32> %t41 to <8 x i8>
  %t44 = zext <8 x i1> <i1 true, i1 true, i1 poison, i1 false, i1 true, i1 true, i1 true, i1 true> to <8 x i8>
  %t45 = udiv <8 x i8> %t44, %t42
  %t46 = extractelement <8 x i8> %t45, i32 0
  %t11 = trunc i8 %t46 to i1
  ret void
}
"""

llvm.init_targets()
backend = make_backend(target := GPUTarget("hip", "gfx942", 64))
options, stages = backend.parse_options({'enable_fp_fusion': True}), {}
backend.add_stages(stages, options, Language.TRITON)
metadata = {"target": target, **options.__dict__}
for name in list(stages)[3:]:
    print("stage", name, flush=True)
    output = stages[name](output, metadata)
