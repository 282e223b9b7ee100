; TARGET: cuda:90
; PASSES: O3
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %source = getelementptr <2 x half>, ptr addrspace(1) %in, i32 %lane
  %first = load <2 x half>, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi <2 x half> [ %first, %entry ], [ %value, %loop ]
  %t2 = freeze <2 x half> %carried
  %t3 = extractelement <2 x half> %t2, i32 0
  %t4 = fptosi half %t3 to i19
  store i19 %t4, ptr addrspace(1) %source, align 1
  %t5 = load i19, ptr addrspace(1) %in, align 2
  %t23 = and i19 2, %t5
  %t24 = uitofp i19 %t23 to float
  %t28 = sitofp i19 %t5 to float
  %t29 = fadd reassoc float %t28, %t24
  %t30 = fptosi float %t29 to i19
  %t6 = bitcast i19 %t30 to i19
  %t11 = and i19 18, %t6
  %t12 = zext i19 %t11 to i128
  %t17 = zext i32 %count to i128
  %t18 = trunc i128 %t17 to i1
  %t19 = fptoui half %t3 to i1
  %t20 = call i1 @llvm.umin(i1 %t18, i1 %t19)
  %t21 = sext i1 %t20 to i128
  %t13 = bitcast i128 %t21 to i128
  %t14 = call i128 @llvm.umax(i128 %t12, i128 %t13)
  %t15 = trunc i128 %t14 to i19
  %t7 = bitcast i19 %t15 to i19
  %t8 = insertelement <2 x i19> <i19 3, i19 255>, i19 %t7, i32 1
  %t9 = sitofp <2 x i19> %t8 to <2 x half>
  %value = bitcast <2 x half> %t9 to <2 x half>
  store <2 x half> %value, ptr addrspace(1) %in
  %next = add i32 %index, 1
  %again = icmp slt i32 %next, 2
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
