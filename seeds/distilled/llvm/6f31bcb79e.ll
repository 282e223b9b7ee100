; TARGET: cuda:80
; PASSES: O3
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %source = getelementptr float, ptr addrspace(1) %in, i32 %lane
  %first = load float, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi float [ %first, %entry ], [ %value, %loop ]
  %t2 = freeze float %carried
  %t3 = insertelement <2 x float> <float 2.0, float -0.0>, float %t2, i32 0
  %t4 = fptosi <2 x float> %t3 to <2 x i4>
  %t20 = call <2 x i4> @llvm.ctpop(<2 x i4> %t4)
  %t21 = shufflevector <2 x i4> %t20, <2 x i4> <i4 7, i4 -8>, <8 x i32> <i32 1, i32 2, i32 2, i32 1, i32 0, i32 3, i32 0, i32 3>
  %t22 = sitofp <8 x i4> %t21 to <8 x double>
  store <8 x double> %t22, ptr addrspace(1) %out, align 1
  %t23 = load <8 x double>, ptr addrspace(1) %source, align 16
  %t24 = shufflevector <8 x double> %t23, <8 x double> <double -0.0, double 256.0, double 2.0, double -0.0, double -1.0, double -1.0, double -0.0, double 0.0>, <2 x i32> <i32 6, i32 1>
  %t25 = fptoui <2 x double> %t24 to <2 x i4>
  %t5 = bitcast <2 x i4> %t25 to <2 x i4>
  %t6 = insertelement <2 x i32> <i32 255, i32 3>, i32 %count, i32 1
  %t7 = trunc <2 x i32> %t6 to <2 x i4>
  %t8 = icmp eq <2 x i4> %t5, %t7
  %t9 = insertelement <2 x i32> <i32 16, i32 255>, i32 %lane, i32 0
  %t10 = trunc <2 x i32> %t9 to <2 x i4>
  %t11 = select <2 x i1> %t8, <2 x i4> %t10, <2 x i4> %t5
  %t12 = call i4 @llvm.vector.reduce.xor(<2 x i4> %t11)
  %t13 = uitofp i4 %t12 to float
  %value = bitcast float %t13 to float
  %destination = getelementptr float, ptr addrspace(1) %out, i32 %index
  store float %value, ptr addrspace(1) %destination
  %t27 = add i32 %index, 1
  %t28 = insertelement <2 x i32> splat (i32 31), i32 %t27, i32 %count
  %t29 = trunc <2 x i32> %t28 to <2 x i4>
  %t30 = bitcast <2 x i4> %t29 to <2 x i4>
  %t31 = insertelement <2 x i32> <i32 255, i32 3>, i32 8, i32 1
  %t32 = trunc <2 x i32> %t31 to <2 x i4>
  %t33 = call i4 @llvm.vector.reduce.xor(<2 x i4> %t32)
  %t48 = sext i4 %t33 to i32
  %t49 = trunc i32 %t48 to i16
  %t50 = extractelement <2 x i4> %t11, i32 0
  %t51 = sext i4 %t50 to i16
  %t52 = add nsw i16 %t51, %t49
  %t53 = call i1 @llvm.vector.reduce.smax(<2 x i1> %t8)
  %t54 = sext i1 %t53 to i16
  %t55 = sub i16 %t54, %t52
  %t56 = zext i16 %t55 to i32
  %t34 = bitcast i32 %t56 to i32
  %next = bitcast i32 %t34 to i32
  %t15 = icmp slt i32 %next, 1
  %t16 = sext i1 %t15 to i32
  %t17 = call i32 @llvm.ctlz(i32 %t16, i1 false)
  %t36 = trunc i32 %t17 to i1
  %t37 = insertelement <2 x i1> splat (i1 0), i1 %t36, i32 0
  %t38 = zext <2 x i1> %t37 to <2 x i128>
  %t39 = insertelement <2 x i1> <i1 0, i1 0>, i1 %t15, i32 0
  %t40 = zext <2 x i1> %t39 to <2 x i128>
  %t41 = call <2 x i128> @llvm.fshl(<2 x i128> %t38, <2 x i128> splat (i128 1), <2 x i128> %t40)
  %t42 = insertelement <2 x float> <float 0.0, float -1.0>, float %value, i32 0
  %t43 = fptoui <2 x float> %t42 to <2 x i128>
  %t44 = sdiv exact <2 x i128> %t41, splat (i128 38849460550287882321510829269853913736)
  %t45 = extractelement <2 x i128> %t44, i32 1
  %t46 = trunc i128 %t45 to i1
  %t18 = bitcast i1 %t46 to i1
  %again = bitcast i1 %t18 to i1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
