; TARGET: hip:gfx942
; PASSES: O0
define amdgpu_kernel void @kernel(bfloat %t8) {
entry:
  br label %loop
loop:
  %t9 = fptoui bfloat %t8 to i1
  br i1 %t9, label %loop, label %exit
exit:
  ret void
}
