; TARGET: hip:gfx942
; PASSES: O0
target triple = "amdgpu9.42-amd-amdhsa"
define amdgpu_kernel void @kernel(i32 %n13, ptr addrspace(8) %n6) {
n3:
  %n14 = call double @llvm.amdgcn.raw.ptr.buffer.atomic.swap.f64(double 0.000000e+00, ptr addrspace(8) %n6, i32 %n13, i32 0, i32 0)
  ret void
}
declare double @llvm.amdgcn.raw.ptr.buffer.atomic.swap.f64(double, ptr addrspace(8), i32, i32, i32 immarg)
; ORIGIN: spec:eJw9UUuKGzEQVZuscoVcIKtgggkkB8gJJpvZCLm7uiXc-qCSbJPVzDKLQLdNBrK22x7Ph0nCQLaifY-cJOCUPUPQQo-qV5_36svZ2cdP5-cvMzYBb6Bm7O_o4vW3G6nch6qcvx-9_bozUfOZ8A5f3BwhBlEBph9gxLgGXjpeRlTW7H-iMCqoz8DtFHxZ21nfFTCOVbqbiSkgd-A5xPSoRfBqzpXB4LmxZlIonbqJE_kk_RI1FfKyjih5AcZ6ne4xl1BEGiaVCel2VjmeR65tAenx1CVqMEEE2uIp-rt0tAyXVtPzTqqc5wIDpmWWZWzZLK6uc0uFwoR2wRbr0r0btYPmspuKOsJq-GZ40VzdimA1Vc5zWTUt-8NebWdehQBm32mSiEvG2FrMCRwOh91RtBSmGqbO-gJ8y7ZIkpSpsq0TRUGAdShVGdgGwSAMs4428IFtYU5NA7aDLWlRBWB7TIE7TXjw0QSlgT-z-v-BZ3J_N6OP27JEoPQml1bl0K8LEUSHmgztauEr6HfRiFpVBop-KxDJNGoWpLexknSNABX4fnP0mBjXKGNZ1oTuc6tdpBjXAif9CoGuhbl1kC5Xcz78vhkTE_zJxcH-aeR-n1LT_APA5wwr
