// TARGET: cuda:120
// PASSES: convert-triton-gpu-to-llvm{compute-capability=120 ptx-version=94}
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:120", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: f8E4M3FN) {
    %0 = tt.fp_to_fp %arg0 : f8E4M3FN -> f8E5M2
    tt.return
  }
}
// ORIGIN: spec:eJzNkEFuFDEQRW2JFQuWnIFlEoGEOAAnCJtsrJp2dbcVt91y2ZlRVolYIHaeGTESa7rTCSIK3KDlvgdXGTyZBHEAFlnVV_1fX6r3-fj4_YeTk-ecnaIzqBl78Up__HJdBAnvDo8OPt2Y0Ig5uJaefd9J8lAhjdc7XXigcWhgYRxW4080MNMoylaUgZQ10y8Co7w6R2HP0JXazlMvcRaqcc05Z-u43nTaglyu2Goo27f42pzF-Ju9HOZOeY8m9U2-pDVjrINFFtvttrdOoosDtVAoU_GhBSmzYD3VqvR5eHCeDbjIBZ5y0DslkWI2sL3vunPBeNWgeMikv4uHbPoxz0PYsiTM9lVRW1Vg6iR46KkBrXsNrsJ0EwxoVRmUaQCi0OTbO187G6paKOOxQpduC9u0waMUDdBp6upsjJffFuLg69UslCW6x-d52rdP0zjGTVcA-eWKr_qd_SYu2cVF3OQ3rMO45P9wmp4iJ4mG8L9wOnzktAfBp333PaX4B-zlO1I=
