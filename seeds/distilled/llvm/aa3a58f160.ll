; TARGET: hip:gfx1100
; PASSES: O3
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %t23 = call i32 @llvm.amdgcn.workitem.id.x()
  %t24 = atomicrmw nand ptr addrspace(1) %in, i32 %t23 monotonic
  %t25 = call i32 @llvm.usub.sat(i32 %t24, i32 %count)
  %t26 = icmp ugt i32 %t25, 8
  %t27 = select i1 %t26, i32 %count, i32 %t25
  %lane = bitcast i32 %t27 to i32
  %source = getelementptr <4 x i24>, ptr addrspace(1) %in, i32 %lane
  %t2 = load <4 x i24>, ptr addrspace(1) %source
  %t40 = call i24 @llvm.vector.reduce.xor(<4 x i24> %t2)
  %t42 = call i24 @llvm.fshl(i24 %t40, i24 %t40, i24 3907592)
  %t9 = bitcast i24 %t42 to i24
  %t10 = insertelement <5 x i24> <i24 7526716, i24 -1, i24 8, i24 5, i24 5>, i24 %t9, i32 1
  %t11 = trunc <5 x i24> %t10 to <5 x i23>
  %t12 = shufflevector <4 x i24> %t2, <4 x i24> splat (i24 8388607), <5 x i32> <i32 0, i32 6, i32 2, i32 2, i32 4>
  %t13 = trunc <5 x i24> %t12 to <5 x i23>
  %t14 = shufflevector <4 x i24> %t2, <4 x i24> splat (i24 -8388608), <5 x i32> <i32 7, i32 1, i32 1, i32 1, i32 1>
  %t15 = trunc <5 x i24> %t14 to <5 x i23>
  %t16 = call <5 x i23> @llvm.fshl(<5 x i23> %t11, <5 x i23> %t13, <5 x i23> %t15)
  %t19 = shl nuw nsw <5 x i23> %t13, %t16
  %t20 = call i23 @llvm.vector.reduce.smax(<5 x i23> %t19)
  %t21 = zext i23 %t20 to i24
  %t29 = bitcast i24 %t21 to i24
  %t30 = urem i24 %t9, %t29
  %t3 = bitcast i24 %t30 to i24
  %t4 = sext i24 %t3 to i75
  %t5 = srem i75 16, %t4
  %t32 = insertelement <4 x i75> splat (i75 -18889465931478580854784), i75 %t5, i32 %lane
  %t33 = call i75 @llvm.vector.reduce.add(<4 x i75> %t32)
  %t34 = trunc i75 %t33 to i32
  %t35 = bitcast i32 %t34 to i32
  %t36 = icmp slt i32 %t35, 2
  %t37 = insertelement <4 x i1> splat (i1 0), i1 %t36, i32 %t25
  %t38 = sext <4 x i1> %t37 to <4 x i75>
  %t6 = bitcast <4 x i75> %t38 to <4 x i75>
  %t7 = trunc <4 x i75> %t6 to <4 x i24>
  %first = bitcast <4 x i24> %t7 to <4 x i24>
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %t35, %loop ]
  %carried = phi <4 x i24> [ %first, %entry ], [ %value, %loop ]
  %value = freeze <4 x i24> %carried
  %destination = getelementptr <4 x i24>, ptr addrspace(1) %out, i32 %index
  store <4 x i24> %value, ptr addrspace(1) %destination
  %again = icmp slt i32 %t35, 2
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
