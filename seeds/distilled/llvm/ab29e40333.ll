; TARGET: hip:gfx942
; PASSES: O3
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr i128, ptr addrspace(1) %in, i32 %lane
  %first = load i128, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi i128 [ %first, %entry ], [ %value, %loop ]
  %t9 = freeze i128 %carried
  %t10 = insertelement <5 x i128> splat (i128 255), i128 %t9, i32 3
  %t11 = uitofp <5 x i128> %t10 to <5 x float>
  %t21 = insertelement <5 x i128> splat (i128 16), i128 %first, i32 2
  %t22 = add <5 x i128> %t10, %t21
  %t12 = bitcast <5 x i128> %t22 to <5 x i128>
  %t13 = sitofp <5 x i128> %t12 to <5 x float>
  %t14 = fdiv ninf nsz <5 x float> %t13, %t11
  %t15 = insertelement <5 x i32> splat (i32 31), i32 %lane, i32 4
  %t16 = bitcast <5 x i32> %t15 to <5 x float>
  %t17 = call <5 x float> @llvm.copysign(<5 x float> %t14, <5 x float> %t16)
  %t18 = extractelement <5 x float> %t17, i32 3
  %t19 = fptoui float %t18 to i128
  %t2 = bitcast i128 %t19 to i128
  %t3 = insertelement <5 x i128> splat (i128 1), i128 %t2, i32 4
  %t4 = sitofp <5 x i128> %t3 to <5 x bfloat>
  store <5 x bfloat> %t4, ptr addrspace(1) %source, align 2
  %t5 = load <5 x bfloat>, ptr addrspace(1) %out, align 32
  %t6 = call bfloat @llvm.vector.reduce.fmaximum(<5 x bfloat> %t5)
  %t7 = fptosi bfloat %t6 to i128
  %value = bitcast i128 %t7 to i128
  %destination = getelementptr i128, ptr addrspace(1) %out, i32 %index
  store i128 %value, ptr addrspace(1) %destination
  %next = lshr exact i32 %index, 1
  %again = icmp slt i32 %next, 1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
