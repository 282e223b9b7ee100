target triple = "amdgcn-amd-amdhsa"

@shared = external addrspace(3) global [0 x i8], align 16

define amdgpu_kernel void @kernel(ptr addrspace(1) %data, i32 %count) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %place = getelementptr <4 x half>, ptr addrspace(1) %data, i32 %lane
  %slot = getelementptr i64, ptr addrspace(3) @shared, i32 %lane
  %active = icmp slt i32 %lane, %count
  br i1 %active, label %work, label %exit
work:
  %values = load <4 x half>, ptr addrspace(1) %place, align 8
  %squares = fmul <4 x half> %values, %values
  store <4 x half> %squares, ptr addrspace(3) %slot, align 8
  %first = load i64, ptr addrspace(3) @shared, align 8
  %mixed = lshr i64 %first, 7
  store i64 %mixed, ptr addrspace(1) %place, align 8
  br label %exit
exit:
  ret void
}
