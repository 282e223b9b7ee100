from triton._C.libtriton import llvm
from triton.backends.compiler import GPUTarget, Language
from triton.compiler import make_backend

output = """\
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(<3 x float> %t8, <3 x float> %t11, ptr addrspace(1) %destination, <3 x float> %t6, bfloat %t19, i1 %again) {
entry:
  %t20 = call bfloat @llvm.canonicalize(bfloat %t19)
  %t21 = insertelement <3 x bfloat> splat (bfloat 2.0), bfloat %t20, i32 2
  %t22 = fpext <3 x bfloat> %t21 to <3 x float>
  %t4 = bitcast <3 x float> %t22 to <3 x float>
  %t9 = call <3 x float> @llvm.fma(<3 x float> %t4, <3 x float> %t6, <3 x float> %t8)
  %t12 = call <3 x float> @llvm.minnum(<3 x float> %t9, <3 x float> %t11)
  %t13 = extractelement <3 x float> %t12, i32 2
  %t14 = fptoui float %t13 to i1
  %first = bitcast i1 %t14 to i1
  br label %loop
loop:
  %carried = phi i1 [ %first, %entry ], [ %value, %loop ]
  %value = freeze i1 %carried
  store i1 %value, ptr addrspace(1) %destination
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
"""

llvm.init_targets()
backend = make_backend(target := GPUTarget("cuda", 120, 32))
options, stages = backend.parse_options({'enable_fp_fusion': True}), {}
backend.add_stages(stages, options, Language.TRITON)
metadata = {"target": target, **options.__dict__}
for name in list(stages)[3:]:
    print("stage", name, flush=True)
    output = stages[name](output, metadata)
