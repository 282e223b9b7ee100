; TARGET: cuda:90
; PASSES: O3
target triple = "nvptx64-nvidia-cuda"
@shared = external addrspace(3) global [0 x i8], align 16
define ptx_kernel void @kernel(ptr addrspace(1) %data, i32 %count) {
entry:
  %t2 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %t3 = urem i32 %t2, %count
  %lane = bitcast i32 %t3 to i32
  %place = getelementptr <4 x half>, ptr addrspace(1) %data, i32 %lane
  %slot = getelementptr i64, ptr addrspace(3) @shared, i32 %lane
  %active = icmp slt i32 %lane, %count
  br i1 %active, label %work, label %exit
work:
  %t22 = load <4 x half>, ptr addrspace(1) %place, align 8
  %t23 = fdiv contract <4 x half> %t22, <half -1.0, half 2.0, half -0.0, half -0.0>
  %values = bitcast <4 x half> %t23 to <4 x half>
  %t5 = fmul <4 x half> %values, %values
  %t6 = call half @llvm.vector.reduce.fmaximum(<4 x half> %t5)
  %t7 = fptosi half %t6 to i8
  %t8 = call i8 @llvm.cttz(i8 %t7, i1 false)
  %t9 = insertelement <4 x i8> <i8 -128, i8 -1, i8 -1, i8 1>, i8 %t8, i32 1
  %t10 = sitofp <4 x i8> %t9 to <4 x half>
  %t12 = bitcast <4 x half> %t10 to <4 x half>
  %t13 = call half @llvm.vector.reduce.fmin(<4 x half> %t12)
  %t14 = fptoui half %t13 to i48
  %t15 = sext i32 %lane to i48
  %t16 = icmp slt i48 %t14, %t15
  %t17 = fptoui half %t6 to i48
  %t18 = select i1 %t16, i48 %t17, i48 %t14
  %t19 = insertelement <4 x i48> splat (i48 47), i48 %t18, i32 %lane
  %t20 = uitofp <4 x i48> %t19 to <4 x half>
  %squares = bitcast <4 x half> %t20 to <4 x half>
  store <4 x half> %squares, ptr addrspace(3) %slot, align 8
  %first = load i64, ptr addrspace(3) @shared, align 8
  store i64 %first, ptr addrspace(1) %place, align 8
  br label %exit
exit:
  ret void
}
