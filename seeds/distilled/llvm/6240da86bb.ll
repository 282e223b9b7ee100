; TARGET: cuda:100
; PASSES: O3
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %t2 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %t3 = trunc i32 %t2 to i24
  %t4 = trunc i32 %count to i24
  %t34 = icmp sge i24 %t3, %t4
  %t35 = insertelement <3 x i1> splat (i1 0), i1 %t34, i32 2
  %t36 = sext <3 x i1> %t35 to <3 x i68>
  %t37 = insertelement <3 x i24> <i24 1, i24 8, i24 1>, i24 %t4, i32 1
  %t38 = zext <3 x i24> %t37 to <3 x i68>
  %t39 = xor <3 x i68> %t36, %t38
  %t40 = extractelement <3 x i68> %t39, i32 2
  %t41 = trunc i68 %t40 to i1
  %t5 = bitcast i1 %t41 to i1
  %t6 = select i1 %t5, i24 -1, i24 %t3
  %source = getelementptr i8, ptr addrspace(1) %in, i32 %count
  %first = load i8, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi i8 [ %first, %entry ], [ %value, %loop ]
  %t13 = freeze i8 %carried
  %t14 = sext i8 %t13 to i32
  %t15 = or disjoint i32 %t14, %count
  %t16 = call i32 @llvm.fshr(i32 %t15, i32 %count, i32 %index)
  %t17 = trunc i32 %t16 to i8
  %t9 = bitcast i8 %t17 to i8
  %t28 = udiv i24 %t6, 2
  %t29 = trunc i24 %t28 to i1
  %t22 = bitcast i1 %t29 to i1
  %t31 = bitcast i1 %t22 to i1
  %t32 = call i1 @llvm.cttz(i1 %t31, i1 false)
  %t10 = bitcast i1 %t32 to i1
  %t11 = select i1 %t10, i8 %first, i8 %t9
  %value = bitcast i8 %t11 to i8
  %destination = getelementptr i8, ptr addrspace(1) %out, i32 %index
  store i8 %value, ptr addrspace(1) %destination
  %next = add i32 %index, 1
  %t43 = icmp slt i32 %next, %count
  %t44 = zext i1 %t43 to i19
  %t45 = bitcast i19 %t44 to i19
  %t46 = insertelement <2 x i19> <i19 3, i19 255>, i19 %t45, i32 1
  %t47 = sitofp <2 x i19> %t46 to <2 x half>
  %t48 = bitcast <2 x half> %t47 to <2 x half>
  %t49 = extractelement <2 x half> %t48, i32 %t2
  %t50 = fptosi half %t49 to i1
  %again = bitcast i1 %t50 to i1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
