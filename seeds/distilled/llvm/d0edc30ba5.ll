; TARGET: cuda:80
; PASSES: O3
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %lane = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %source = getelementptr <4 x i16>, ptr addrspace(1) %in, i32 %lane
  %t22 = load <4 x i16>, ptr addrspace(1) %source
  %t23 = trunc <4 x i16> %t22 to <4 x i4>
  %t24 = insertelement <4 x i32> <i32 31, i32 2074582712, i32 2, i32 31>, i32 %count, i32 1
  %t25 = trunc <4 x i32> %t24 to <4 x i4>
  %t26 = mul <4 x i4> %t23, %t25
  %t27 = insertelement <4 x i32> <i32 -2147483648, i32 1043430810, i32 2, i32 16>, i32 %lane, i32 %lane
  %t28 = trunc <4 x i32> %t27 to <4 x i4>
  %t29 = call <4 x i4> @llvm.fshl(<4 x i4> %t26, <4 x i4> <i4 0, i4 -1, i4 -8, i4 7>, <4 x i4> %t28)
  %t30 = sext <4 x i4> %t29 to <4 x i16>
  %t2 = bitcast <4 x i16> %t30 to <4 x i16>
  %t3 = call i16 @llvm.vector.reduce.umin(<4 x i16> %t2)
  %t4 = sitofp i16 %t3 to bfloat
  %t5 = fadd bfloat %t4, 256.0
  %t6 = call bfloat @llvm.maxnum(bfloat %t5, bfloat 0.5)
  %t32 = call bfloat @llvm.minnum(bfloat %t6, bfloat 0.0)
  %t33 = insertelement <2 x bfloat> splat (bfloat 2.0), bfloat %t32, i32 0
  %t34 = fptoui <2 x bfloat> %t33 to <2 x i16>
  %t35 = shufflevector <4 x i4> %t29, <4 x i4> splat (i4 -8), <2 x i32> <i32 0, i32 2>
  %t36 = sext <2 x i4> %t35 to <2 x i16>
  %t37 = srem <2 x i16> %t34, %t36
  store <2 x i16> %t37, ptr addrspace(1) %source, align 8
  %t38 = load <2 x i16>, ptr addrspace(1) %in, align 4
  %t39 = shufflevector <4 x i4> %t29, <4 x i4> splat (i4 7), <2 x i32> <i32 4, i32 7>
  %t40 = zext <2 x i4> %t39 to <2 x i16>
  %t41 = icmp slt <2 x i16> %t38, %t40
  %t42 = shufflevector <4 x i4> %t29, <4 x i4> splat (i4 5), <2 x i32> <i32 0, i32 7>
  %t43 = sext <2 x i4> %t42 to <2 x i16>
  %t44 = select <2 x i1> %t41, <2 x i16> %t43, <2 x i16> %t38
  %t45 = extractelement <2 x i16> %t44, i32 %count
  %t46 = uitofp i16 %t45 to bfloat
  %t7 = bitcast bfloat %t46 to bfloat
  %t8 = insertelement <4 x bfloat> splat (bfloat 0.0), bfloat %t7, i32 1
  %t11 = fptoui <4 x bfloat> %t8 to <4 x i16>
  %t12 = call i16 @llvm.vector.reduce.and(<4 x i16> %t11)
  %t13 = trunc i16 %t12 to i8
  %t14 = atomicrmw xchg ptr addrspace(1) %in, i8 %t13 acquire
  %t15 = fptosi bfloat %t5 to i8
  %t16 = call i8 @llvm.uadd.sat(i8 %t14, i8 %t15)
  %t17 = fptosi bfloat %t5 to i8
  %t18 = srem i8 %t17, %t16
  %t19 = insertelement <4 x i8> splat (i8 7), i8 %t18, i32 2
  %t20 = zext <4 x i8> %t19 to <4 x i16>
  %t9 = bitcast <4 x i16> %t20 to <4 x i16>
  %first = bitcast <4 x i16> %t9 to <4 x i16>
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi <4 x i16> [ %first, %entry ], [ %value, %loop ]
  %value = freeze <4 x i16> %carried
  %destination = getelementptr <4 x i16>, ptr addrspace(1) %out, i32 %index
  store <4 x i16> %value, ptr addrspace(1) %destination
  %next = add i32 %index, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
