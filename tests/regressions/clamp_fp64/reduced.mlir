// TARGET: cuda:90
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<f64>) {
    %cst = arith.constant -0.000000e+00 : f64
    %cst_0 = arith.constant 0.000000e+00 : f64
    %0 = tt.clampf %cst_0, %cst, %cst_0, propagateNan = none : f64
    tt.store %arg0, %0 : !tt.ptr<f64>
    tt.return
  }
}
// ORIGIN: spec:eJxtkD1uFEEQhXssIg7AMdAGCAkOQExgJ05atd3VPS1P_6h_vGsiTILIZncBQewdjxdh2STEo54D-Aa-ytJrVhYBUT3V--pVqT4dHr45Oj5-WpET9AYbQr79vnv7pWeJw-tXk48bkzSdgXfhyY-dDBEkhuFqp1mEMPQa5sajHG7RwLRBKhwVKShrxl8BjIrqHVJ7il40dpY7jtMkh1VVVWTVfv56xawpkSYulmS5Fu7li7Y9706hSXgxeT553_5LVP8nOtaAdovlwd5ekurDtfPWgYSI1IDJm3CmNUav2LgbCNF6bBcH9-RZP_MqRjRjp8uRYUUIWcO8iO1221nP0bd9cMCUkVXvgPMiSBdqJWIpEXwkPc5LQAwFLBs4hrYY6B6ybnwyUWmkeyY_NvZs_jkrhVohAhb7ktVWMcxrDhHKs0zArgEvMW-SgUZJgzz3EELSZfYm1t4mWVNlIkr0-ZpZ7VJETjWEk7yuizGcX8zp5PvlNAmB_uFF1fg3ehyHoW3_ADFq5Ks=
