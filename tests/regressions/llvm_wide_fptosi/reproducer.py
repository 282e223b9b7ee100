from triton._C.libtriton import llvm
from triton.backends.compiler import GPUTarget, Language
from triton.compiler import make_backend

output = """\
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @kernel(i8 %t35, <5 x i8> %t39) {
entry:
  %t40 = trunc <5 x i8> %t39 to <5 x i4>
  %t41 = ashr <5 x i4> %t40, <i4 0, i4 -8, i4 -1, i4 3, i4 0>
  %t42 = call i4 @llvm.vector.reduce.and(<5 x i4> %t41)
  %t43 = zext i4 %t42 to i8
  %t5 = bitcast i8 %t43 to i8
  %t36 = call i8 @llvm.umin(i8 %t35, i8 %t5)
  %t11 = bitcast i8 %t36 to i8
  %t12 = insertelement <8 x i8> splat (i8 16), i8 %t11, i32 4
  %t13 = uitofp <8 x i8> %t12 to <8 x double>
  %t14 = bitcast <8 x double> %t13 to <8 x double>
  %t18 = call double @llvm.vector.reduce.fmax(<8 x double> %t14)
  %t19 = insertelement <2 x double> splat (double 0.0), double %t18, i32 1
  %t20 = fptosi <2 x double> %t19 to <2 x i128>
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
