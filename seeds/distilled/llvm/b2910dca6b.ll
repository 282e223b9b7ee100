; TARGET: hip:gfx942
; PASSES: O3
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %t5 = insertelement <2 x i32> splat (i32 2147483647), i32 %lane, i32 1
  %t12 = zext <2 x i32> %t5 to <2 x i64>
  %t13 = call i64 @llvm.vector.reduce.and(<2 x i64> %t12)
  %t10 = trunc i64 %t13 to i8
  %value = bitcast i8 %t10 to i8
  %destination = getelementptr i8, ptr addrspace(1) %out, i32 %index
  store i8 %value, ptr addrspace(1) %destination
  %next = add i32 %index, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
