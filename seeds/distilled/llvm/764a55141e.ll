; TARGET: hip:gfx1100
; PASSES: O3
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %t15 = call i32 @llvm.amdgcn.workitem.id.x()
  %t16 = trunc i32 %t15 to i2
  %t17 = trunc i32 %count to i2
  %t18 = call i2 @llvm.uadd.sat(i2 %t16, i2 %t17)
  %t19 = trunc i32 %count to i2
  %t20 = and i2 %t19, %t18
  %t21 = trunc i32 %count to i2
  %t22 = icmp ugt i2 %t20, %t21
  %t23 = select i1 %t22, i2 -1, i2 %t20
  %t24 = sext i2 %t23 to i32
  %lane = bitcast i32 %t24 to i32
  %source = getelementptr <4 x i32>, ptr addrspace(1) %in, i32 %lane
  %first = load <4 x i32>, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi <4 x i32> [ %first, %entry ], [ %value, %loop ]
  %value = freeze <4 x i32> %carried
  %destination = getelementptr <4 x i32>, ptr addrspace(1) %out, i32 %index
  store <4 x i32> %value, ptr addrspace(1) %destination
  %t2 = add i32 %index, 1
  %t3 = insertelement <8 x i32> splat (i32 16), i32 %t2, i32 %count
  %t4 = sext <8 x i32> %t3 to <8 x i64>
  %t5 = insertelement <8 x i32> splat (i32 -2147483648), i32 %index, i32 4
  %t6 = sext <8 x i32> %t5 to <8 x i64>
  %t7 = call <8 x i64> @llvm.smin(<8 x i64> %t4, <8 x i64> %t6)
  store <8 x i64> %t7, ptr addrspace(1) %out, align 16
  %t8 = load <8 x i64>, ptr addrspace(1) %source, align 1
  %t9 = insertelement <8 x i32> splat (i32 -1), i32 %count, i32 %index
  %t10 = zext <8 x i32> %t9 to <8 x i64>
  %t26 = call <8 x i64> @llvm.uadd.sat(<8 x i64> %t8, <8 x i64> %t10)
  %t27 = shufflevector <8 x i64> %t26, <8 x i64> <i64 1, i64 63, i64 -1, i64 31, i64 6676283114924724633, i64 1, i64 5, i64 0>, <5 x i32> <i32 10, i32 0, i32 10, i32 8, i32 14>
  %t28 = trunc <5 x i64> %t27 to <5 x i16>
  %t29 = insertelement <5 x i32> <i32 16, i32 255, i32 7, i32 8, i32 16>, i32 %t24, i32 %t15
  %t30 = trunc <5 x i32> %t29 to <5 x i16>
  %t31 = srem <5 x i16> %t30, <i16 255, i16 16, i16 17012, i16 31, i16 -1>
  store <5 x i16> %t31, ptr addrspace(1) %destination, align 1
  %t33 = shufflevector <5 x i16> %t31, <5 x i16> splat (i16 -1), <8 x i32> <i32 4, i32 3, i32 7, i32 0, i32 3, i32 8, i32 0, i32 7>
  %t34 = sext <8 x i16> %t33 to <8 x i64>
  %t11 = bitcast <8 x i64> %t34 to <8 x i64>
  %t12 = call i64 @llvm.vector.reduce.add(<8 x i64> %t11)
  %t13 = trunc i64 %t12 to i32
  %next = bitcast i32 %t13 to i32
  %again = icmp slt i32 %next, 1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
