; TARGET: cuda:90
; PASSES: O3
target triple = "nvptx64-nvidia-cuda"
@shared = external addrspace(3) global [0 x i8], align 16
define ptx_kernel void @kernel(ptr addrspace(1) %data, i32 %count) {
entry:
  %place = getelementptr <4 x half>, ptr addrspace(1) %data, i32 %count
  %slot = getelementptr i64, ptr addrspace(3) @shared, i32 %count
  %t31 = icmp slt i32 %count, %count
  %t52 = sitofp i1 %t31 to bfloat
  %t53 = uitofp i1 %t31 to bfloat
  %t54 = call bfloat @llvm.minimumnum(bfloat %t52, bfloat %t53)
  %t32 = bitcast bfloat %t54 to bfloat
  %t33 = sitofp i32 %count to bfloat
  %t43 = call bfloat @llvm.maxnum(bfloat %t32, bfloat %t33)
  %t44 = fadd fast bfloat 256.0, %t43
  %t34 = bitcast bfloat %t44 to bfloat
  %t35 = fptosi bfloat %t34 to i1
  %t46 = bitcast i1 %t35 to i1
  %t47 = uitofp i1 %t46 to double
  %t56 = fpext bfloat %t44 to double
  %t57 = fptosi double %t56 to i32
  %t58 = mul i32 %count, %t57
  %t59 = call i32 @llvm.ctlz(i32 %t58, i1 false)
  %t60 = uitofp i32 %t59 to double
  %t48 = bitcast double %t60 to double
  %t49 = call double @llvm.minimum(double %t47, double %t48)
  %t50 = fptoui double %t49 to i1
  %t24 = bitcast i1 %t50 to i1
  %t25 = trunc i32 %count to i1
  %t26 = call i1 @llvm.ushl.sat(i1 %t24, i1 %t25)
  %active = bitcast i1 %t26 to i1
  br i1 %active, label %work, label %exit
work:
  %values = load <4 x half>, ptr addrspace(1) %place, align 8
  %squares = fmul <4 x half> %values, %values
  store <4 x half> %squares, ptr addrspace(3) %slot, align 8
  %t15 = load i64, ptr addrspace(3) @shared, align 1
  %t16 = bitcast i64 %t15 to <2 x i32>
  store <2 x i32> %t16, ptr addrspace(3) %slot, align 2
  %t28 = load <2 x i32>, ptr addrspace(1) %data, align 1
  store <2 x i32> %t28, ptr addrspace(1) %place, align 2
  %t37 = load <2 x i32>, ptr addrspace(3) %slot, align 4
  %t38 = shufflevector <2 x i32> %t37, <2 x i32> splat (i32 -2147483648), <3 x i32> <i32 3, i32 0, i32 2>
  %t39 = trunc <3 x i32> %t38 to <3 x i24>
  store volatile <3 x i24> %t39, ptr addrspace(1) %place, align 4
  %t40 = load volatile <3 x i24>, ptr addrspace(3) %slot, align 16
  %t41 = shufflevector <3 x i24> %t40, <3 x i24> splat (i24 23), <2 x i32> <i32 0, i32 3>
  %first = bitcast i64 %t15 to i64
  %t12 = lshr i64 %t15, 7
  %t13 = atomicrmw umin ptr addrspace(1) %data, i64 %t12 seq_cst
  %t2 = bitcast i64 %t15 to i64
  %t3 = call i64 @llvm.sadd.sat(i64 %t2, i64 %first)
  %t5 = bitcast i64 %t3 to i64
  %t6 = trunc i64 %t5 to i8
  %t7 = trunc i32 %count to i8
  %t8 = call i8 @llvm.ssub.sat(i8 %t6, i8 %t7)
  %t9 = xor i8 %t6, 5
  %t10 = zext i8 %t9 to i64
  %mixed = bitcast i64 %t10 to i64
  store volatile i64 %mixed, ptr addrspace(1) %place, align 8
  br label %exit
exit:
  ret void
}
