; TARGET: cuda:90
; PASSES: O3
target triple = "nvptx64-nvidia-cuda"
define ptx_kernel void @kernel(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %count) {
entry:
  %t2 = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %t3 = trunc i32 %t2 to i24
  %t4 = trunc i32 %count to i24
  %t5 = icmp sge i24 %t3, %t4
  %t6 = select i1 %t5, i24 -1, i24 %t3
  %t7 = zext i24 %t6 to i32
  %source = getelementptr i8, ptr addrspace(1) %in, i32 %t7
  %first = load i8, ptr addrspace(1) %source
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %next, %loop ]
  %carried = phi i8 [ %first, %entry ], [ %value, %loop ]
  %t13 = freeze i8 %carried
  %t14 = sext i8 %t13 to i32
  %t15 = or disjoint i32 %t14, %count
  %t16 = call i32 @llvm.fshr(i32 %t15, i32 %t7, i32 %index)
  %t17 = trunc i32 %t16 to i8
  %t9 = bitcast i8 %t17 to i8
  %t19 = icmp ugt i8 %t9, %carried
  %t20 = sext i1 %t19 to i32
  %t21 = add i32 %t20, 1
  %t24 = icmp slt i32 %t21, %count
  %t25 = zext i1 %t24 to i24
  %t26 = srem i24 %t25, -8388608
  %t27 = lshr i24 %t26, 16
  %t28 = add i24 %t6, %t27
  %t29 = trunc i24 %t28 to i1
  %t22 = bitcast i1 %t29 to i1
  %t10 = bitcast i1 %t22 to i1
  %t11 = select i1 %t10, i8 %first, i8 %t9
  %value = bitcast i8 %t11 to i8
  %destination = getelementptr i8, ptr addrspace(1) %out, i32 %index
  store i8 %value, ptr addrspace(1) %destination
  %next = add i32 %index, 1
  %again = icmp slt i32 %next, %count
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
