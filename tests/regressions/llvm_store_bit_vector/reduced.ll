; TARGET: hip:gfx942
; PASSES: O0
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @kernel(ptr addrspace(1) %source, <8 x i16> %t46) {
entry:
  %t47 = trunc <8 x i16> %t46 to <8 x i1>
  store <8 x i1> %t47, ptr addrspace(1) %source, align 4
  ret void
}
