from triton._C.libtriton import llvm
from triton.backends.compiler import GPUTarget, Language
from triton.compiler import make_backend

output = """\
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @kernel(ptr addrspace(1) %source, <8 x i16> %t46) {
entry:
  %t47 = trunc <8 x i16> %t46 to <8 x i1>
  store <8 x i1> %t47, ptr addrspace(1) %source, align 4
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
