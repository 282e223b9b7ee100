; TARGET: hip:gfx942
; PASSES: O0
source_filename = "LLVMDialectModule"
target datalayout = "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9"
target triple = "amdgpu9.42-amd-amdhsa"
@global_smem = external local_unnamed_addr addrspace(3) global [0 x i8], align 16
define amdgpu_kernel void @kernel(i32 inreg %n0, ptr addrspace(1) inreg nofree readonly captures(none) %n1, i32 inreg %n2, ptr addrspace(1) inreg nofree readonly captures(none) %n3, ptr addrspace(1) inreg nofree readnone captures(none) %n4, ptr addrspace(1) inreg nofree readonly captures(none) %n5, i32 inreg %n6, ptr addrspace(1) inreg nofree readnone captures(none) %n7, i32 inreg %n8, ptr addrspace(1) inreg nofree readonly captures(none) %n9, ptr addrspace(1) inreg nofree captures(none) %n10, ptr addrspace(1) inreg nofree writeonly captures(none) %n11, ptr addrspace(1) inreg nofree readnone captures(none) %n12, ptr addrspace(1) inreg nofree readnone captures(none) %n13) local_unnamed_addr #0 {
n14:
  %n15 = tail call i32 @llvm.amdgcn.workitem.id.x()
  %n16 = tail call i32 @llvm.amdgcn.readfirstlane.i32(i32 %n15)
  %n17 = lshr i32 %n16, 6
  %n18 = and i32 %n17, 7
  %n19 = and i32 %n15, 63
  %n20 = shl nuw nsw i32 %n18, 6
  %n21 = or disjoint i32 %n20, %n19
  %n22 = and i32 %n15, 7
  %n23 = shl nuw nsw i32 %n22, 1
  %n24 = and i32 %n15, 15
  %n25 = icmp slt i32 %n24, %n0
  %n26 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %n1, i16 0, i64 2147483646, i32 159744)
  %n27 = shl nuw nsw i32 %n24, 3
  %n28 = select i1 %n25, i32 %n27, i32 -2147483648
  %n29 = tail call double @llvm.amdgcn.raw.ptr.buffer.load.f64(ptr addrspace(8) %n26, i32 %n28, i32 0, i32 0)
  %n30 = bitcast double %n29 to <1 x double>
  %n31 = extractelement <1 x double> %n30, i64 0
  %n32 = lshr i32 %n15, 2
  %n33 = and i32 %n32, 1
  %n34 = lshr i32 %n15, 3
  %n35 = and i32 %n34, 1
  %n36 = lshr i32 %n15, 1
  %n37 = and i32 %n36, 1
  %n38 = and i32 %n15, 1
  %n39 = icmp ne i32 %n37, %n38
  %n40 = icmp ne i32 %n33, %n37
  %n41 = icmp ne i32 %n33, %n38
  %n42 = icmp ne i32 %n35, %n33
  %n43 = icmp ne i32 %n35, %n37
  %n44 = icmp ne i32 %n35, %n38
  %n45 = icmp eq i32 %n35, 0
  %n46 = icmp eq i32 %n33, 0
  %n47 = icmp eq i32 %n37, 0
  %n48 = icmp eq i32 %n38, 0
  %n49 = tail call i32 @llvm.amdgcn.workgroup.id.x()
  %n50 = shl i32 %n49, 8
  %n51 = tail call i32 @llvm.amdgcn.workgroup.id.y()
  %n52 = shl i32 %n51, 9
  %n53 = and i32 %n15, 3
  %n54 = lshr i32 %n21, 3
  %n55 = and i32 %n21, 252
  %n56 = or disjoint i32 %n50, 4
  %n57 = add i32 %n56, %n52
  %n58 = or disjoint i32 %n57, %n53
  %n59 = add i32 %n58, %n55
  %n60 = icmp slt i32 %n53, %n2
  %n61 = mul i32 %n49, 2336
  %n62 = mul i32 %n51, 4672
  %n63 = add i32 %n61, %n62
  %narrow = mul nuw nsw i32 %n18, 145
  %n64 = add i32 %narrow, %n63
  %n65 = shl i32 %n49, 4
  %n66 = shl i32 %n51, 6
  %n67 = or disjoint i32 %n54, %n66
  %n68 = icmp slt i32 %n67, %n8
  %n69 = mul i32 %n51, 96
  %n70 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %n3, i16 0, i64 2147483646, i32 159744)
  %n71 = shl i32 %n59, 3
  %n72 = select i1 %n60, i32 %n71, i32 -2147483648
  %n73 = add i32 %n64, 1160
  %n74 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %n5, i16 0, i64 2147483646, i32 159744)
  %n75 = shl nuw nsw i32 %n53, 5
  %n76 = shl nuw nsw i32 %n21, 3
  %n77 = and i32 %n76, 1920
  %n78 = shl nuw nsw i32 %n15, 1
  %n79 = and i32 %n78, 24
  %n80 = shl nuw nsw i32 %n17, 5
  %n81 = and i32 %n80, 96
  %n82 = and i32 %n20, 256
  %n83 = icmp eq i32 %n82, 0
  %n84 = select i1 %n83, i32 0, i32 2056
  %n85 = or disjoint i32 %n77, %n75
  %n86 = or disjoint i32 %n81, %n79
  %n87 = xor i32 %n86, %n84
  %n88 = xor i32 %n87, %n85
  %n89 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %n88
  %n90 = xor i32 %n88, 4112
  %n91 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %n90
  %n92 = and i32 %n76, 2040
  %n93 = and i32 %n36, 24
  %n94 = xor i32 %n92, %n93
  %n95 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %n94
  %n96 = mul i32 %n51, 6144
  %n97 = mul nuw nsw i32 %n54, 96
  %invariant.op = or disjoint i32 %n96, %n23
  %invariant.op89 = add i32 %invariant.op, %n97
  %n98 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %n9, i16 0, i64 2147483646, i32 159744)
  %n99 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %n76
  %n100 = xor i32 %n76, 4160
  %n101 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %n100
  %n102 = shl nuw nsw i32 %n15, 2
  %n103 = and i32 %n102, 248
  %n104 = select i1 %n48, i32 0, i32 4160
  %n105 = xor i32 %n104, %n103
  %n106 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %n105
  %n107 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 256
  %n108 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 512
  %n109 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 768
  %n110 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 1024
  %n111 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 1280
  %n112 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 1536
  %n113 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 1792
  %n114 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 2048
  %n115 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 2304
  %n116 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 2560
  %n117 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 2816
  %n118 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 3072
  %n119 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 3328
  %n120 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 3584
  %n121 = getelementptr inbounds nuw i8, ptr addrspace(3) %n106, i32 3840
  %n122 = shl nuw nsw i32 %n19, 2
  %n123 = xor i32 %n122, 128
  %n124 = xor i32 %n122, 64
  %n125 = shl nuw nsw i32 %n22, 4
  %n126 = shl nuw nsw i32 %n18, 7
  %n127 = and i32 %n126, 128
  %n128 = shl nuw nsw i32 %n18, 8
  %n129 = and i32 %n128, 512
  %n130 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %n125
  %n131 = getelementptr inbounds nuw i8, ptr addrspace(3) %n130, i32 %n127
  %n132 = getelementptr inbounds nuw i8, ptr addrspace(3) %n131, i32 %n129
  %n133 = getelementptr inbounds nuw i8, ptr addrspace(3) %n132, i32 %n82
  %n134 = shl nuw nsw i32 %n24, 4
  %n135 = shl nuw nsw i32 %n15, 5
  %n136 = and i32 %n135, 512
  %n137 = shl nuw nsw i32 %n15, 3
  %n138 = and i32 %n137, 256
  %n139 = getelementptr inbounds nuw i8, ptr addrspace(3) @global_smem, i32 %n134
  %n140 = getelementptr inbounds nuw i8, ptr addrspace(3) %n139, i32 %n136
  %n141 = getelementptr inbounds nuw i8, ptr addrspace(3) %n140, i32 %n138
  %.neg87 = add i32 %n69, 111
  %n142 = and i32 %n15, 8
  %n143 = icmp eq i32 %n142, 0
  %n144 = and i32 %n15, 48
  %n145 = and i32 %n36, 7
  %n146 = shl nuw nsw i32 %n38, 3
  %n147 = or disjoint i32 %n145, %n146
  %n148 = or disjoint i32 %n147, %n144
  %n149 = shl nuw nsw i32 %n148, 2
  %n150 = xor i32 %n149, 32
  %n151 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %n10, i16 0, i64 2147483646, i32 159744)
  %n152 = or disjoint i32 %n18, %n144
  %n153 = icmp eq i32 %n152, 0
  br label %n154
n154:
  %.pn391 = phi double [ %n31, %n14 ], [ %n290, %n154 ]
  %n155 = phi i32 [ 0, %n14 ], [ %n432, %n154 ]
  %n156 = tail call double @llvm.amdgcn.raw.ptr.buffer.load.f64(ptr addrspace(8) %n70, i32 %n72, i32 0, i32 0)
  %n157 = shl nuw nsw i32 %n155, 6
  %n158 = or disjoint i32 %n157, %n19
  %n159 = add i32 %n64, %n158
  %n160 = add i32 %n73, %n158
  %n161 = icmp samesign ult i32 %n158, 129
  %n162 = shl i32 %n159, 3
  %n163 = select i1 %n161, i32 %n162, i32 -2147483648
  %n164 = tail call double @llvm.amdgcn.raw.ptr.buffer.load.f64(ptr addrspace(8) %n74, i32 %n163, i32 0, i32 0)
  %n165 = shl i32 %n160, 3
  %n166 = select i1 %n161, i32 %n165, i32 -2147483648
  %n167 = tail call double @llvm.amdgcn.raw.ptr.buffer.load.f64(ptr addrspace(8) %n74, i32 %n166, i32 0, i32 0)
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  store double %n164, ptr addrspace(3) %n89, align 8
  store double %n167, ptr addrspace(3) %n91, align 8
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  store double %n156, ptr addrspace(3) %n95, align 8
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %n168 = shl nuw nsw i32 %n155, 5
  %n169 = add i32 %n168, %n65
  %.reass90 = add i32 %n169, %invariant.op89
  %n170 = shl i32 %.reass90, 3
  %n171 = select i1 %n68, i32 %n170, i32 -2147483648
  %n172 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %n98, i32 %n171, i32 0, i32 0)
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %n173 = shufflevector <2 x double> %n172, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %n173, ptr addrspace(3) %n99, align 8
  %n174 = shufflevector <2 x double> %n172, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %n174, ptr addrspace(3) %n101, align 8
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %n175 = shl i32 %.reass90, 3
  %n176 = add i32 %n175, 97536
  %n177 = select i1 %n68, i32 %n176, i32 -2147483648
  %n178 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %n98, i32 %n177, i32 0, i32 0)
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %n179 = shufflevector <2 x double> %n178, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %n179, ptr addrspace(3) %n99, align 8
  %n180 = shufflevector <2 x double> %n178, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %n180, ptr addrspace(3) %n101, align 8
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %n181 = shl i32 %.reass90, 3
  %n182 = add i32 %n181, 195072
  %n183 = select i1 %n68, i32 %n182, i32 -2147483648
  %n184 = tail call <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) %n98, i32 %n183, i32 0, i32 0)
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %n185 = shufflevector <2 x double> %n184, <2 x double> poison, <1 x i32> zeroinitializer
  store <1 x double> %n185, ptr addrspace(3) %n99, align 8
  %n186 = shufflevector <2 x double> %n184, <2 x double> poison, <1 x i32> <i32 1>
  store <1 x double> %n186, ptr addrspace(3) %n101, align 8
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %bc = bitcast double %.pn391 to <2 x i32>
  %n187 = extractelement <2 x i32> %bc, i64 0
  %n188 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n187, i32 177, i32 15, i32 15, i1 true)
  %n189 = extractelement <2 x i32> %bc, i64 1
  %n190 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n189, i32 177, i32 15, i32 15, i1 true)
  %n191 = insertelement <2 x i32> poison, i32 %n188, i64 0
  %n192 = insertelement <2 x i32> %n191, i32 %n190, i64 1
  %n193 = bitcast <2 x i32> %n192 to double
  %n194 = fcmp ogt double %.pn391, %n193
  %n195 = xor i1 %n39, %n194
  %n196 = select i1 %n195, double %n193, double %.pn391
  %bc5 = bitcast double %n196 to <2 x i32>
  %n197 = extractelement <2 x i32> %bc5, i64 0
  %n198 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n197, i32 78, i32 15, i32 15, i1 true)
  %n199 = extractelement <2 x i32> %bc5, i64 1
  %n200 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n199, i32 78, i32 15, i32 15, i1 true)
  %n201 = insertelement <2 x i32> poison, i32 %n198, i64 0
  %n202 = insertelement <2 x i32> %n201, i32 %n200, i64 1
  %n203 = bitcast <2 x i32> %n202 to double
  %n204 = fcmp ogt double %n196, %n203
  %n205 = xor i1 %n40, %n204
  %n206 = select i1 %n205, double %n203, double %n196
  %bc7 = bitcast double %n206 to <2 x i32>
  %n207 = extractelement <2 x i32> %bc7, i64 0
  %n208 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n207, i32 177, i32 15, i32 15, i1 true)
  %n209 = extractelement <2 x i32> %bc7, i64 1
  %n210 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n209, i32 177, i32 15, i32 15, i1 true)
  %n211 = insertelement <2 x i32> poison, i32 %n208, i64 0
  %n212 = insertelement <2 x i32> %n211, i32 %n210, i64 1
  %n213 = bitcast <2 x i32> %n212 to double
  %n214 = fcmp ogt double %n206, %n213
  %n215 = xor i1 %n41, %n214
  %n216 = select i1 %n215, double %n213, double %n206
  %bc9 = bitcast double %n216 to <2 x i32>
  %n217 = extractelement <2 x i32> %bc9, i64 0
  %n218 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n217, i32 321, i32 15, i32 15, i1 true)
  %n219 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n218, i32 27, i32 15, i32 15, i1 true)
  %n220 = extractelement <2 x i32> %bc9, i64 1
  %n221 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n220, i32 321, i32 15, i32 15, i1 true)
  %n222 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n221, i32 27, i32 15, i32 15, i1 true)
  %n223 = insertelement <2 x i32> poison, i32 %n219, i64 0
  %n224 = insertelement <2 x i32> %n223, i32 %n222, i64 1
  %n225 = bitcast <2 x i32> %n224 to double
  %n226 = fcmp ogt double %n216, %n225
  %n227 = xor i1 %n42, %n226
  %n228 = select i1 %n227, double %n225, double %n216
  %bc11 = bitcast double %n228 to <2 x i32>
  %n229 = extractelement <2 x i32> %bc11, i64 0
  %n230 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n229, i32 78, i32 15, i32 15, i1 true)
  %n231 = extractelement <2 x i32> %bc11, i64 1
  %n232 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n231, i32 78, i32 15, i32 15, i1 true)
  %n233 = insertelement <2 x i32> poison, i32 %n230, i64 0
  %n234 = insertelement <2 x i32> %n233, i32 %n232, i64 1
  %n235 = bitcast <2 x i32> %n234 to double
  %n236 = fcmp ogt double %n228, %n235
  %n237 = xor i1 %n43, %n236
  %n238 = select i1 %n237, double %n235, double %n228
  %bc13 = bitcast double %n238 to <2 x i32>
  %n239 = extractelement <2 x i32> %bc13, i64 0
  %n240 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n239, i32 177, i32 15, i32 15, i1 true)
  %n241 = extractelement <2 x i32> %bc13, i64 1
  %n242 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n241, i32 177, i32 15, i32 15, i1 true)
  %n243 = insertelement <2 x i32> poison, i32 %n240, i64 0
  %n244 = insertelement <2 x i32> %n243, i32 %n242, i64 1
  %n245 = bitcast <2 x i32> %n244 to double
  %n246 = fcmp ogt double %n238, %n245
  %n247 = xor i1 %n44, %n246
  %n248 = select i1 %n247, double %n245, double %n238
  %bc15 = bitcast double %n248 to <2 x i32>
  %n249 = extractelement <2 x i32> %bc15, i64 0
  %n250 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n249, i32 296, i32 15, i32 15, i1 true)
  %n251 = extractelement <2 x i32> %bc15, i64 1
  %n252 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n251, i32 296, i32 15, i32 15, i1 true)
  %n253 = insertelement <2 x i32> poison, i32 %n250, i64 0
  %n254 = insertelement <2 x i32> %n253, i32 %n252, i64 1
  %n255 = bitcast <2 x i32> %n254 to double
  %n256 = fcmp ogt double %n248, %n255
  %n257 = xor i1 %n45, %n256
  %n258 = select i1 %n257, double %n255, double %n248
  %bc17 = bitcast double %n258 to <2 x i32>
  %n259 = extractelement <2 x i32> %bc17, i64 0
  %n260 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n259, i32 321, i32 15, i32 15, i1 true)
  %n261 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n260, i32 27, i32 15, i32 15, i1 true)
  %n262 = extractelement <2 x i32> %bc17, i64 1
  %n263 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n262, i32 321, i32 15, i32 15, i1 true)
  %n264 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n263, i32 27, i32 15, i32 15, i1 true)
  %n265 = insertelement <2 x i32> poison, i32 %n261, i64 0
  %n266 = insertelement <2 x i32> %n265, i32 %n264, i64 1
  %n267 = bitcast <2 x i32> %n266 to double
  %n268 = fcmp ogt double %n258, %n267
  %n269 = xor i1 %n46, %n268
  %n270 = select i1 %n269, double %n267, double %n258
  %bc19 = bitcast double %n270 to <2 x i32>
  %n271 = extractelement <2 x i32> %bc19, i64 0
  %n272 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n271, i32 78, i32 15, i32 15, i1 true)
  %n273 = extractelement <2 x i32> %bc19, i64 1
  %n274 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n273, i32 78, i32 15, i32 15, i1 true)
  %n275 = insertelement <2 x i32> poison, i32 %n272, i64 0
  %n276 = insertelement <2 x i32> %n275, i32 %n274, i64 1
  %n277 = bitcast <2 x i32> %n276 to double
  %n278 = fcmp ogt double %n270, %n277
  %n279 = xor i1 %n47, %n278
  %n280 = select i1 %n279, double %n277, double %n270
  %bc21 = bitcast double %n280 to <2 x i32>
  %n281 = extractelement <2 x i32> %bc21, i64 0
  %n282 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n281, i32 177, i32 15, i32 15, i1 true)
  %n283 = extractelement <2 x i32> %bc21, i64 1
  %n284 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n283, i32 177, i32 15, i32 15, i1 true)
  %n285 = insertelement <2 x i32> poison, i32 %n282, i64 0
  %n286 = insertelement <2 x i32> %n285, i32 %n284, i64 1
  %n287 = bitcast <2 x i32> %n286 to double
  %n288 = fcmp ogt double %n280, %n287
  %n289 = xor i1 %n48, %n288
  %n290 = select i1 %n289, double %n287, double %n280
  %n291 = load <1 x double>, ptr addrspace(3) %n106, align 8
  %n292 = load <1 x double>, ptr addrspace(3) %n107, align 8
  %n293 = load <1 x double>, ptr addrspace(3) %n108, align 8
  %n294 = load <1 x double>, ptr addrspace(3) %n109, align 8
  %n295 = load <1 x double>, ptr addrspace(3) %n110, align 8
  %n296 = load <1 x double>, ptr addrspace(3) %n111, align 8
  %n297 = load <1 x double>, ptr addrspace(3) %n112, align 8
  %n298 = load <1 x double>, ptr addrspace(3) %n113, align 8
  %n299 = load <1 x double>, ptr addrspace(3) %n114, align 8
  %n300 = load <1 x double>, ptr addrspace(3) %n115, align 8
  %n301 = load <1 x double>, ptr addrspace(3) %n116, align 8
  %n302 = load <1 x double>, ptr addrspace(3) %n117, align 8
  %n303 = load <1 x double>, ptr addrspace(3) %n118, align 8
  %n304 = load <1 x double>, ptr addrspace(3) %n119, align 8
  %n305 = load <1 x double>, ptr addrspace(3) %n120, align 8
  %n306 = load <1 x double>, ptr addrspace(3) %n121, align 8
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  store <1 x double> %n291, ptr addrspace(3) %n106, align 8
  store <1 x double> %n292, ptr addrspace(3) %n107, align 8
  store <1 x double> %n293, ptr addrspace(3) %n108, align 8
  store <1 x double> %n294, ptr addrspace(3) %n109, align 8
  store <1 x double> %n295, ptr addrspace(3) %n110, align 8
  store <1 x double> %n296, ptr addrspace(3) %n111, align 8
  store <1 x double> %n297, ptr addrspace(3) %n112, align 8
  store <1 x double> %n298, ptr addrspace(3) %n113, align 8
  store <1 x double> %n299, ptr addrspace(3) %n114, align 8
  store <1 x double> %n300, ptr addrspace(3) %n115, align 8
  store <1 x double> %n301, ptr addrspace(3) %n116, align 8
  store <1 x double> %n302, ptr addrspace(3) %n117, align 8
  store <1 x double> %n303, ptr addrspace(3) %n118, align 8
  store <1 x double> %n304, ptr addrspace(3) %n119, align 8
  store <1 x double> %n305, ptr addrspace(3) %n120, align 8
  store <1 x double> %n306, ptr addrspace(3) %n121, align 8
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %n307 = load <1 x double>, ptr addrspace(3) %n99, align 8
  %n308 = extractelement <1 x double> %n307, i64 0
  %n309 = load <1 x double>, ptr addrspace(3) %n101, align 8
  %n310 = extractelement <1 x double> %n309, i64 0
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %bc58 = bitcast double %n308 to <2 x i32>
  %n311 = extractelement <2 x i32> %bc58, i64 0
  %n312 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n123, i32 %n311)
  %n313 = extractelement <2 x i32> %bc58, i64 1
  %n314 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n123, i32 %n313)
  %n315 = insertelement <2 x i32> poison, i32 %n312, i64 0
  %n316 = insertelement <2 x i32> %n315, i32 %n314, i64 1
  %n317 = bitcast <2 x i32> %n316 to double
  %n318 = tail call double @llvm.minnum.f64(double %n308, double %n317)
  %bc60 = bitcast double %n318 to <2 x i32>
  %n319 = extractelement <2 x i32> %bc60, i64 0
  %n320 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n124, i32 %n319)
  %n321 = extractelement <2 x i32> %bc60, i64 1
  %n322 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n124, i32 %n321)
  %n323 = insertelement <2 x i32> poison, i32 %n320, i64 0
  %n324 = insertelement <2 x i32> %n323, i32 %n322, i64 1
  %n325 = bitcast <2 x i32> %n324 to double
  %n326 = tail call double @llvm.minnum.f64(double %n318, double %n325)
  %bc62 = bitcast double %n326 to <2 x i32>
  %n327 = extractelement <2 x i32> %bc62, i64 0
  %n328 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n327, i32 296, i32 15, i32 15, i1 true)
  %n329 = extractelement <2 x i32> %bc62, i64 1
  %n330 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n329, i32 296, i32 15, i32 15, i1 true)
  %n331 = insertelement <2 x i32> poison, i32 %n328, i64 0
  %n332 = insertelement <2 x i32> %n331, i32 %n330, i64 1
  %n333 = bitcast <2 x i32> %n332 to double
  %n334 = tail call double @llvm.minnum.f64(double %n326, double %n333)
  %bc64 = bitcast double %n310 to <2 x i32>
  %n335 = extractelement <2 x i32> %bc64, i64 0
  %n336 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n123, i32 %n335)
  %n337 = extractelement <2 x i32> %bc64, i64 1
  %n338 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n123, i32 %n337)
  %n339 = insertelement <2 x i32> poison, i32 %n336, i64 0
  %n340 = insertelement <2 x i32> %n339, i32 %n338, i64 1
  %n341 = bitcast <2 x i32> %n340 to double
  %n342 = tail call double @llvm.minnum.f64(double %n310, double %n341)
  %bc66 = bitcast double %n342 to <2 x i32>
  %n343 = extractelement <2 x i32> %bc66, i64 0
  %n344 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n124, i32 %n343)
  %n345 = extractelement <2 x i32> %bc66, i64 1
  %n346 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n124, i32 %n345)
  %n347 = insertelement <2 x i32> poison, i32 %n344, i64 0
  %n348 = insertelement <2 x i32> %n347, i32 %n346, i64 1
  %n349 = bitcast <2 x i32> %n348 to double
  %n350 = tail call double @llvm.minnum.f64(double %n342, double %n349)
  %bc68 = bitcast double %n350 to <2 x i32>
  %n351 = extractelement <2 x i32> %bc68, i64 0
  %n352 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n351, i32 296, i32 15, i32 15, i1 true)
  %n353 = extractelement <2 x i32> %bc68, i64 1
  %n354 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n353, i32 296, i32 15, i32 15, i1 true)
  %n355 = insertelement <2 x i32> poison, i32 %n352, i64 0
  %n356 = insertelement <2 x i32> %n355, i32 %n354, i64 1
  %n357 = bitcast <2 x i32> %n356 to double
  %n358 = tail call double @llvm.minnum.f64(double %n350, double %n357)
  %n359 = insertelement <2 x double> poison, double %n334, i64 0
  %n360 = insertelement <2 x double> %n359, double %n358, i64 1
  store <2 x double> %n360, ptr addrspace(3) %n133, align 16
  fence syncscope("workgroup") release, !mmra !45
  tail call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire, !mmra !45
  %n361 = load <2 x double>, ptr addrspace(3) %n141, align 16
  %n362 = extractelement <2 x double> %n361, i64 0
  %n363 = extractelement <2 x double> %n361, i64 1
  %bc70 = bitcast double %n362 to <2 x i32>
  %n364 = extractelement <2 x i32> %bc70, i64 0
  %n365 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n123, i32 %n364)
  %n366 = extractelement <2 x i32> %bc70, i64 1
  %n367 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n123, i32 %n366)
  %n368 = insertelement <2 x i32> poison, i32 %n365, i64 0
  %n369 = insertelement <2 x i32> %n368, i32 %n367, i64 1
  %n370 = bitcast <2 x i32> %n369 to double
  %n371 = tail call double @llvm.minnum.f64(double %n362, double %n370)
  %bc72 = bitcast double %n371 to <2 x i32>
  %n372 = extractelement <2 x i32> %bc72, i64 0
  %n373 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n124, i32 %n372)
  %n374 = extractelement <2 x i32> %bc72, i64 1
  %n375 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n124, i32 %n374)
  %n376 = insertelement <2 x i32> poison, i32 %n373, i64 0
  %n377 = insertelement <2 x i32> %n376, i32 %n375, i64 1
  %n378 = bitcast <2 x i32> %n377 to double
  %n379 = tail call double @llvm.minnum.f64(double %n371, double %n378)
  %bc74 = bitcast double %n379 to <2 x i32>
  %n380 = extractelement <2 x i32> %bc74, i64 0
  %n381 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n380, i32 296, i32 15, i32 15, i1 true)
  %n382 = extractelement <2 x i32> %bc74, i64 1
  %n383 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n382, i32 296, i32 15, i32 15, i1 true)
  %n384 = insertelement <2 x i32> poison, i32 %n381, i64 0
  %n385 = insertelement <2 x i32> %n384, i32 %n383, i64 1
  %n386 = bitcast <2 x i32> %n385 to double
  %n387 = tail call double @llvm.minnum.f64(double %n379, double %n386)
  %bc76 = bitcast double %n363 to <2 x i32>
  %n388 = extractelement <2 x i32> %bc76, i64 0
  %n389 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n123, i32 %n388)
  %n390 = extractelement <2 x i32> %bc76, i64 1
  %n391 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n123, i32 %n390)
  %n392 = insertelement <2 x i32> poison, i32 %n389, i64 0
  %n393 = insertelement <2 x i32> %n392, i32 %n391, i64 1
  %n394 = bitcast <2 x i32> %n393 to double
  %n395 = tail call double @llvm.minnum.f64(double %n363, double %n394)
  %bc78 = bitcast double %n395 to <2 x i32>
  %n396 = extractelement <2 x i32> %bc78, i64 0
  %n397 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n124, i32 %n396)
  %n398 = extractelement <2 x i32> %bc78, i64 1
  %n399 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n124, i32 %n398)
  %n400 = insertelement <2 x i32> poison, i32 %n397, i64 0
  %n401 = insertelement <2 x i32> %n400, i32 %n399, i64 1
  %n402 = bitcast <2 x i32> %n401 to double
  %n403 = tail call double @llvm.minnum.f64(double %n395, double %n402)
  %bc80 = bitcast double %n403 to <2 x i32>
  %n404 = extractelement <2 x i32> %bc80, i64 0
  %n405 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n404, i32 296, i32 15, i32 15, i1 true)
  %n406 = extractelement <2 x i32> %bc80, i64 1
  %n407 = tail call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %n406, i32 296, i32 15, i32 15, i1 true)
  %n408 = insertelement <2 x i32> poison, i32 %n405, i64 0
  %n409 = insertelement <2 x i32> %n408, i32 %n407, i64 1
  %n410 = bitcast <2 x i32> %n409 to double
  %n411 = tail call double @llvm.minnum.f64(double %n403, double %n410)
  %n412 = or disjoint i32 %n24, %n169
  %n413 = sub i32 %.neg87, %n412
  %n414 = select i1 %n143, double %n387, double %n411
  %n415 = select i1 %n143, double %n411, double %n387
  %bc82 = bitcast double %n414 to <2 x i32>
  %n416 = extractelement <2 x i32> %bc82, i64 0
  %n417 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n149, i32 %n416)
  %n418 = extractelement <2 x i32> %bc82, i64 1
  %n419 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n149, i32 %n418)
  %n420 = insertelement <2 x i32> poison, i32 %n417, i64 0
  %n421 = insertelement <2 x i32> %n420, i32 %n419, i64 1
  %bc84 = bitcast double %n415 to <2 x i32>
  %n422 = extractelement <2 x i32> %bc84, i64 0
  %n423 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n150, i32 %n422)
  %n424 = extractelement <2 x i32> %bc84, i64 1
  %n425 = tail call i32 @llvm.amdgcn.ds.bpermute(i32 %n150, i32 %n424)
  %n426 = insertelement <2 x i32> poison, i32 %n423, i64 0
  %n427 = insertelement <2 x i32> %n426, i32 %n425, i64 1
  %.v = select i1 %n48, <2 x i32> %n421, <2 x i32> %n427
  %n428 = bitcast <2 x i32> %.v to double
  %n429 = shl i32 %n413, 3
  %n430 = select i1 %n153, i32 %n429, i32 -2147483648
  %n431 = tail call double @llvm.amdgcn.raw.ptr.buffer.atomic.swap.f64(double %n428, ptr addrspace(8) %n151, i32 %n430, i32 0, i32 0)
  %n432 = add nuw nsw i32 %n155, 1
  %exitcond.not = icmp eq i32 %n432, 3
  br i1 %exitcond.not, label %n433, label %n154
n433:
  %n434 = shl i32 %n51, 5
  %n435 = add i32 %n65, %n434
  %n436 = or disjoint i32 %n435, %n24
  %n437 = tail call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %n11, i16 0, i64 2147483646, i32 159744)
  %n438 = shl i32 %n436, 3
  %n439 = select i1 %n153, i32 %n438, i32 -2147483648
  tail call void @llvm.amdgcn.raw.ptr.buffer.store.f64(double %n290, ptr addrspace(8) %n437, i32 %n439, i32 0, i32 0)
  ret void
}
declare noundef range(i32 0, 1024) i32 @llvm.amdgcn.workitem.id.x() #1
declare i32 @llvm.amdgcn.readfirstlane.i32(i32) #2
declare ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) readnone, i16, i64, i32) #3
declare double @llvm.amdgcn.raw.ptr.buffer.load.f64(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #4
declare noundef i32 @llvm.amdgcn.workgroup.id.x() #1
declare noundef i32 @llvm.amdgcn.workgroup.id.y() #1
declare void @llvm.amdgcn.raw.ptr.buffer.store.f64(double, ptr addrspace(8) writeonly captures(none), i32, i32, i32 immarg) #5
declare i32 @llvm.amdgcn.update.dpp.i32(i32, i32, i32 immarg, i32 immarg, i32 immarg, i1 immarg) #6
declare void @llvm.amdgcn.s.barrier() #7
declare i32 @llvm.amdgcn.ds.bpermute(i32, i32) #6
declare double @llvm.minnum.f64(double, double) #3
declare double @llvm.amdgcn.raw.ptr.buffer.atomic.swap.f64(double, ptr addrspace(8) captures(none), i32, i32, i32 immarg) #8
declare <2 x double> @llvm.amdgcn.raw.ptr.buffer.load.v2f64(ptr addrspace(8) readonly captures(none), i32, i32, i32 immarg) #4
attributes #0 = { norecurse nounwind "amdgpu-agpr-alloc"="0" "amdgpu-cluster-dims"="1,1,1" "amdgpu-flat-work-group-size"="1,512" "amdgpu-no-cluster-id-x" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" "amdgpu-no-completion-action" "amdgpu-no-default-queue" "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-heap-ptr" "amdgpu-no-hostcall-ptr" "amdgpu-no-implicitarg-ptr" "amdgpu-no-lds-kernel-id" "amdgpu-no-multigrid-sync-arg" "amdgpu-no-queue-ptr" "amdgpu-no-workgroup-id-x" "amdgpu-no-workgroup-id-z" "amdgpu-no-workitem-id-x" "amdgpu-no-workitem-id-y" "amdgpu-no-workitem-id-z" "amdgpu-no-wwm" "denormal-fp-math-f32"="ieee" "uniform-work-group-size" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { convergent mustprogress nocallback nocreateundeforpoison nofree nounwind willreturn memory(none) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: read) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: write) }
attributes #6 = { convergent mustprogress nocallback nofree nounwind willreturn memory(none) }
attributes #7 = { convergent mustprogress nocallback nofree nounwind willreturn }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
!llvm.module.flags = !{!2, !3}
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{i32 1, !"amdhsa_code_object_version", i32 500}
!45 = !{!"amdgpu-synchronize-as", !"local"}
; ORIGIN: spec:eJy1lz1v20YYx4-OkjhJEyuZC9RDW3RKpdgJ0C7VVKB7umQ5n8mjdBDfcEdadpbY7dQCDUTKNtBOTfVmOw6cBl26Ccc1AvoJgm79GOpDUSQlS34LnIl3vCPv7vn_-H8e_vT48bffP3lyU0FVyi1qILT55JNbOwcV5nxd1te_Wn7w877lmbhGuCPmD6KmcEmZCuU1tciqQbHuYN0TzLbkn4JYzGVPKbbXKNcNuybbGl31yr3DGlmjAjuUY-r1_jKJy9k6ZpZwObZsq6oxs9euOkSt9t4QAx7EuuGJCtaoZXOz90qoFap5sFiFWW6vMTen9L_7r1Fv7LYMm2h-gIKW7jxa9vP1d2ixW-PMdakl29w2aKE3vBR7bRN2JRoIoRZZh8ZgMNiP9lkhVrmgtG2uUe6jroBdMKusdB2iadBAbVFhuos6glqCwkQ4PndRl67DEq7wF7pwCKZR4UdD1BmucMQ9y2UmxaNZYXpjNDk8rMEF27ouqCvknmdFJ6Oa7KgVm6lUtjTikj3HFhDQNdo2CC_TcN-ziMHKFtXCLhHCM6mQR26F2165gqPny5TLzuhNLW7XhGxTrUwLLZOI6ivVNh0PhnDUk61hLFs6MwzZtt0K5S8KP7SsAi5sd4RKYMWFsMmWHjTXceHXzqqn65QPo7wg031J2evVd5u6zf3gXqKBj35pcwgqbaArSgfC5TJVHoD2gokoGvJVFgwIpTzMutQZ79mOHANu7o1h2w72LJDTwDpRXZv3_taYiIEhqopNz3AZjrcqu7pBhhgcRexi4VCVQfSeUnkYPRShazDVlF2VcM6ohjb9RhAoQXTmejCXnOa33RZspOoHV9LzzW1u1nf3VBvwJZbrB7l4JMjn6lvtNWJ4tFm8X4A5IzqvjsZzJcDzs2N4tlaJoDGiWXNpROs2SnDdHkzwitImgD1EN1BOZDeXsBtfiyOGcwnDsLEE4kDJxRRv9xXUnzsPyvJ9UJYZyrJrWzg6eZgoIS8J7gO6xlQXG0S4MzAvJpjnEsyLE5j3c7kM9DCMQB_T_FrwByvWE71fjKl9PaGh5F97h744l9xKJncplVvJ5O5lcn8zkhspU3LnJ6yqqJxgWUH-7Vaq99vEtrb7Nxb790rTgsvTBQ9HMof78RUTFw0VbwsTvsxpuTvRIN6Ih7vDYbwhX6YToHMEr4K949UNXAPB6BgiFyGjeG7bA_EfTIr_6aaMdxgp39w4dRgcULOBiflU-Ubu6vWtl2BJHlgSccHvMz5uTPDx-exsdQErGGMDncwGOi8bmRWUEjJQP3d5RjCORXh5LjBL6_D1RHdI5uykV8RLiRuUEjdYmlR8HiWKpzkvCBZSLYN81py_8XxGAoQgwT3AgV9CMux94GSoQDJsBDdHyfBWdraPsmYC9O30Vn2aZxTzrMQsx73lmO4h1jv5ElqMud5BygDNBls5M8eh2TkuA3vlWZbjVmKwd6JPqv_l75dENlBlnZLe0th-KBOLMF5OMH6WYLw8ifHzf-Vwn1MJ7U6mYlLEFO4_3KwHt-_sHnCovsHaTWb5wd20Dlr4cb9KqYOhehcSJGRC6ageoGpKsLuXBBpMxetqpVz3744V5uEEGmNWh0ZWl0doMbY6NBigMSLOqtLzIwoGsfp2WqWvpFX6IDG1lYtb2olGdqre5zCyPVEBjQxoHRO6KajZ5dSAYGhtodoObZYdbwt0fTih69t_wrF85F_ZhVPanNb9e-_Qx8fiPlWCnPZjdGbIT_wxyk_9GOUXL1pcHIu4Fq00I-LvH9_4Q4ri-WginqUwXmwYzvr_1ye0VA==
