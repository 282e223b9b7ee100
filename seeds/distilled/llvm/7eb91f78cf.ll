; TARGET: hip:gfx942
; PASSES: O3
target triple = "amdgcn-amd-amdhsa"
@shared = external addrspace(3) global [0 x i8], align 16
define amdgpu_kernel void @kernel(ptr addrspace(1) %data, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr <4 x half>, ptr addrspace(1) %data, i32 %lane
  %slot = getelementptr i64, ptr addrspace(3) @shared, i32 %count
  %t24 = trunc i32 %count to i1
  %t25 = zext i1 %t24 to i2
  store volatile i2 %t25, ptr addrspace(3) %slot, align 4
  %t26 = load volatile i2, ptr addrspace(1) %place, align 16
  %active = bitcast i1 %t24 to i1
  br i1 %active, label %work, label %exit
work:
  %t29 = load <4 x half>, ptr addrspace(1) %place, align 8
  %t30 = shufflevector <4 x half> %t29, <4 x half> <half 256.0, half 1.0, half 256.0, half -1.0>, <2 x i32> <i32 5, i32 1>
  %t31 = fcmp olt <2 x half> %t30, splat (half 1.0)
  %t32 = bitcast i32 %lane to <2 x half>
  %t33 = select <2 x i1> %t31, <2 x half> %t32, <2 x half> %t30
  store <2 x half> %t33, ptr addrspace(1) %data, align 16
  %t34 = load <2 x half>, ptr addrspace(3) %slot, align 1
  %t37 = fmul nnan <2 x half> %t32, %t34
  %t38 = shufflevector <2 x half> %t37, <2 x half> <half -0.0, half 0.5>, <4 x i32> <i32 2, i32 2, i32 1, i32 3>
  %t21 = bitcast <4 x half> %t38 to <4 x half>
  %t44 = fsub <4 x half> splat (half 256.0), %t21
  %t45 = call half @llvm.vector.reduce.fmaximum(<4 x half> %t44)
  %t46 = fptosi half %t45 to i32
  %t47 = insertelement <4 x i32> <i32 1, i32 0, i32 16, i32 1>, i32 %t46, i32 %lane
  %t48 = sitofp <4 x i32> %t47 to <4 x half>
  %t50 = bitcast <4 x half> %t48 to <4 x half>
  %t51 = shufflevector <4 x half> %t50, <4 x half> <half -1.0, half 3.0, half 1.0, half 0.0>, <2 x i32> <i32 6, i32 4>
  %t52 = fptoui <2 x half> %t51 to <2 x i128>
  %t53 = insertelement <2 x i2> <i2 -1, i2 -1>, i2 %t26, i32 0
  %t54 = zext <2 x i2> %t53 to <2 x i128>
  %t55 = xor <2 x i128> %t52, %t54
  %t56 = fptosi <2 x half> %t34 to <2 x i128>
  %t57 = srem <2 x i128> %t55, %t56
  %t58 = shufflevector <2 x i128> %t57, <2 x i128> splat (i128 0), <4 x i32> <i32 2, i32 3, i32 0, i32 0>
  %t59 = sitofp <4 x i128> %t58 to <4 x half>
  %t40 = bitcast <4 x half> %t59 to <4 x half>
  %t41 = fcmp une <4 x half> %t40, %t29
  %t42 = select <4 x i1> %t41, <4 x half> %t21, <4 x half> %t40
  %t22 = bitcast <4 x half> %t42 to <4 x half>
  %t8 = bitcast <4 x half> %t22 to <4 x half>
  %t9 = call half @llvm.vector.reduce.fmaximum(<4 x half> %t8)
  %t10 = fptosi half %t9 to i32
  %t11 = mul nuw i32 %lane, %t10
  %t12 = and i32 %t11, %lane
  %t13 = insertelement <4 x i32> <i32 263370324, i32 3, i32 1, i32 0>, i32 %t12, i32 3
  %t14 = sitofp <4 x i32> %t13 to <4 x half>
  %values = bitcast <4 x half> %t14 to <4 x half>
  %squares = fmul <4 x half> %values, %values
  store <4 x half> %squares, ptr addrspace(3) %slot, align 8
  %t16 = load i64, ptr addrspace(3) @shared, align 4
  %t17 = sitofp i64 %t16 to bfloat
  %t61 = fptoui bfloat %t17 to i32
  %t62 = insertelement <4 x i32> splat (i32 -1), i32 %t61, i32 3
  %t63 = zext <4 x i32> %t62 to <4 x i126>
  %t64 = icmp ne <4 x i126> %t63, <i126 5, i126 8, i126 3, i126 255>
  %t65 = fptoui <4 x half> %squares to <4 x i126>
  %t66 = select <4 x i1> %t64, <4 x i126> %t65, <4 x i126> %t63
  %t67 = call i126 @llvm.vector.reduce.mul(<4 x i126> %t66)
  %t68 = trunc i126 %t67 to i32
  %t18 = bitcast i32 %t68 to i32
  %t19 = zext i32 %t18 to i64
  %first = bitcast i64 %t19 to i64
  %mixed = srem i64 %first, 7
  store i64 %mixed, ptr addrspace(1) %place, align 8
  br label %exit
exit:
  ret void
}
