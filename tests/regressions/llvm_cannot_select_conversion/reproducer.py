from triton._C.libtriton import llvm
from triton.backends.compiler import GPUTarget, Language
from triton.compiler import make_backend

output = """\
define amdgpu_kernel void @kernel(bfloat %t8) {
entry:
  br label %loop
loop:
  %t9 = fptoui bfloat %t8 to i1
  br i1 %t9, label %loop, label %exit
exit:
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
