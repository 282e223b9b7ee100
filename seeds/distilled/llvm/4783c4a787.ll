; TARGET: hip:gfx1100
; PASSES: O3
target triple = "amdgcn-amd-amdhsa"
@shared = external addrspace(3) global [0 x i8], align 16
define amdgpu_kernel void @kernel(ptr addrspace(1) %data, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i64, ptr addrspace(3) @shared, i32 %count
  %active = icmp slt i32 %lane, %count
  br i1 %active, label %work, label %exit
work:
  %t7 = load <4 x half>, ptr addrspace(1) %data, align 8
  %t8 = shufflevector <4 x half> %t7, <4 x half> <half 0.5, half 0.5, half 0.5, half 1.0>, <2 x i32> <i32 3, i32 0>
  %t9 = fptoui <2 x half> %t8 to <2 x i128>
  %t10 = sub nsw <2 x i128> splat (i128 -170141183460469231731687303715884105728), %t9
  %t11 = insertelement <2 x i32> <i32 -1, i32 31>, i32 %lane, i32 %lane
  %t12 = sext <2 x i32> %t11 to <2 x i128>
  %t13 = call <2 x i128> @llvm.umax(<2 x i128> %t10, <2 x i128> %t12)
  %t14 = shufflevector <2 x i128> %t13, <2 x i128> splat (i128 5), <4 x i32> <i32 3, i32 3, i32 3, i32 0>
  %t15 = uitofp <4 x i128> %t14 to <4 x half>
  %values = bitcast <4 x half> %t15 to <4 x half>
  %squares = fmul <4 x half> %values, %values
  store <4 x half> %squares, ptr addrspace(3) %slot, align 8
  %t2 = load i64, ptr addrspace(3) @shared, align 8
  %t3 = zext i1 %active to i64
  %t4 = icmp ne i64 %t2, %t3
  %t5 = select i1 %t4, i64 -9223372036854775808, i64 %t2
  %first = bitcast i64 %t5 to i64
  %mixed = lshr i64 %first, 7
  store i64 %mixed, ptr addrspace(1) %data, align 8
  br label %exit
exit:
  ret void
}
