; TARGET: cuda:120
; PASSES: O3
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %source = getelementptr <2 x i4>, ptr addrspace(1) %in, i32 %lane
  %first = load <2 x i4>, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi <2 x i4> [ %first, %entry ], [ %value, %loop ]
  %value = freeze <2 x i4> %carried
  %destination = getelementptr <2 x i4>, ptr addrspace(1) %out, i32 %index
  store <2 x i4> %value, ptr addrspace(1) %destination
  %next = add i32 %index, 1
  %t2 = icmp slt i32 %next, 1
  %t3 = insertelement <2 x i1> splat (i1 0), i1 %t2, i32 1
  %t4 = uitofp <2 x i1> %t3 to <2 x double>
  %t5 = fadd fast <2 x double> %t4, splat (double -0.0)
  %t12 = insertelement <2 x i32> splat (i32 2147483647), i32 %index, i32 1
  %t13 = insertelement <2 x i32> <i32 261278943, i32 8>, i32 %count, i32 0
  %t14 = icmp ne <2 x i32> %t12, %t13
  %t15 = select <2 x i1> %t14, <2 x i32> <i32 16, i32 1>, <2 x i32> %t12
  %t6 = bitcast <2 x i32> %t15 to <2 x i32>
  %t17 = sitofp <2 x i32> %t6 to <2 x double>
  %t18 = shufflevector <2 x double> %t17, <2 x double> splat (double -1.0), <8 x i32> <i32 2, i32 3, i32 2, i32 0, i32 0, i32 2, i32 2, i32 3>
  %t19 = fptoui <8 x double> %t18 to <8 x i128>
  %t20 = ashr <8 x i128> %t19, splat (i128 2)
  %t21 = shufflevector <8 x i128> %t20, <8 x i128> splat (i128 1), <2 x i32> <i32 3, i32 11>
  %t22 = sitofp <2 x i128> %t21 to <2 x double>
  %t7 = bitcast <2 x double> %t22 to <2 x double>
  %t8 = fsub ninf nsz <2 x double> %t5, %t7
  %t9 = extractelement <2 x double> %t8, i32 1
  %t10 = fptoui double %t9 to i1
  %again = bitcast i1 %t10 to i1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
