; TARGET: hip:gfx950
; PASSES: O0
target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %t34 = call i32 @llvm.amdgcn.workitem.id.x()
  %t35 = insertelement <5 x i32> <i32 8, i32 2, i32 8, i32 255, i32 16>, i32 %t34, i32 %count
  %t36 = sitofp <5 x i32> %t35 to <5 x half>
  store volatile <5 x half> %t36, ptr addrspace(1) %in, align 16
  %t37 = load volatile <5 x half>, ptr addrspace(1) %in, align 8
  %t38 = extractelement <5 x half> %t37, i32 1
  %t39 = fptosi half %t38 to i32
  %lane = bitcast i32 %t39 to i32
  %source = getelementptr <3 x i24>, ptr addrspace(1) %in, i32 %lane
  %first = load <3 x i24>, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi <3 x i24> [ %first, %entry ], [ %value, %loop ]
  %t2 = freeze <3 x i24> %carried
  %t3 = shufflevector <3 x i24> %t2, <3 x i24> <i24 23, i24 23, i24 8>, <2 x i32> <i32 4, i32 1>
  %t4 = trunc <2 x i24> %t3 to <2 x i4>
  %t5 = srem <2 x i4> %t4, splat (i4 7)
  %t22 = insertelement <2 x i32> <i32 0, i32 2>, i32 %lane, i32 1
  %t23 = extractelement <2 x i32> %t22, i32 %lane
  %t24 = uitofp i32 %t23 to bfloat
  %t25 = sitofp i32 %count to bfloat
  %t26 = extractelement <2 x i4> %t4, i32 0
  %t27 = uitofp i4 %t26 to bfloat
  %t28 = call bfloat @llvm.fmuladd(bfloat %t24, bfloat %t25, bfloat %t27)
  %t30 = fmul bfloat %t28, 3.0
  %t31 = insertelement <2 x bfloat> splat (bfloat 256.0), bfloat %t30, i32 1
  %t32 = fptoui <2 x bfloat> %t31 to <2 x i32>
  %t6 = bitcast <2 x i32> %t32 to <2 x i32>
  %t7 = trunc <2 x i32> %t6 to <2 x i4>
  %t13 = call <2 x i4> @llvm.ssub.sat(<2 x i4> %t5, <2 x i4> %t7)
  %t14 = shufflevector <2 x i4> %t13, <2 x i4> <i4 7, i4 7>, <8 x i32> <i32 0, i32 0, i32 1, i32 3, i32 1, i32 2, i32 2, i32 2>
  %t15 = zext <8 x i4> %t14 to <8 x i78>
  %t16 = call <8 x i78> @llvm.smin(<8 x i78> %t15, <8 x i78> splat (i78 1))
  %t17 = call <8 x i78> @llvm.sshl.sat(<8 x i78> %t16, <8 x i78> <i78 -1, i78 16, i78 255, i78 77, i78 8, i78 255, i78 8, i78 255>)
  %t18 = sdiv <8 x i78> splat (i78 16), %t17
  %t19 = shufflevector <8 x i78> %t18, <8 x i78> <i78 255, i78 2, i78 77, i78 2, i78 151115727451828646838271, i78 16, i78 151115727451828646838271, i78 3>, <2 x i32> <i32 2, i32 3>
  %t20 = trunc <2 x i78> %t19 to <2 x i4>
  %t8 = bitcast <2 x i4> %t20 to <2 x i4>
  store volatile <2 x i4> %t8, ptr addrspace(1) %out, align 16
  %t9 = load volatile <2 x i4>, ptr addrspace(1) %in, align 32
  %t10 = shufflevector <2 x i4> %t9, <2 x i4> <i4 2, i4 3>, <3 x i32> <i32 3, i32 1, i32 0>
  %t11 = zext <3 x i4> %t10 to <3 x i24>
  %value = bitcast <3 x i24> %t11 to <3 x i24>
  %destination = getelementptr <3 x i24>, ptr addrspace(1) %out, i32 %index
  store <3 x i24> %value, ptr addrspace(1) %destination
  %next = add nsw i32 %index, 1
  %again = icmp slt i32 %next, 1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
