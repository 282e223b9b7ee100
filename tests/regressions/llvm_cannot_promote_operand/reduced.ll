; TARGET: hip:gfx1100
; PASSES: O0
target triple = "amdgpu11.00-amd-amdhsa"
define amdgpu_kernel void @kernel(i32 %n2, <3 x i48> %t21, i32 inreg %count) {
entry:
  %t22 = zext <3 x i48> %t21 to <3 x i64>
  br label %loop
loop:
  %index = phi i32 [ 0, %entry ], [ %t15, %loop ]
  %t18 = add i32 %index, 1
  %t19 = insertelement <3 x i32> zeroinitializer, i32 %t18, i32 %count
  %t20 = sext <3 x i32> %t19 to <3 x i64>
  %t23 = mul <3 x i64> %t20, %t22
  %n4 = bitcast <3 x i64> %t23 to <6 x i32>
  %t25 = extractelement <6 x i32> %n4, i64 2
  %t15 = or i32 %t25, %n2
  %again = icmp slt i32 %t15, 1
  br i1 %again, label %loop, label %exit
exit:
  ret void
}
