// TARGET: cuda:90
// PASSES: tritongpu-schedule-loops
#blocked = #ttg.blocked<{sizePerThread = [1, 4], threadsPerWarp = [4, 8], warpsPerCTA = [8, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 8 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: !tt.ptr<i32>, %arg1: tensor<1x1xi1, #blocked>, %arg2: tensor<1x1x!tt.ptr<i32>, #blocked>, %arg3: !tt.ptr<i32>, %arg4: i32, %arg5: i32, %arg6: i32, %arg7: i32) {
    %0 = tt.addptr %arg0, %arg5 : !tt.ptr<i32>, i32
    %1 = scf.for %arg8 = %arg7 to %arg4 step %arg6 iter_args(%arg9 = %arg3) -> (!tt.ptr<i32>)  : i32 {
      %2 = tt.splat %arg9 : !tt.ptr<i32> -> tensor<1x1x!tt.ptr<i32>, #blocked>
      %3 = tt.load %2 {tt.latency = 3 : i32} : tensor<1x1x!tt.ptr<i32>, #blocked>
      tt.store %arg2, %3, %arg1 : tensor<1x1x!tt.ptr<i32>, #blocked>
      scf.yield %0 : !tt.ptr<i32>
    }
    tt.return
  }
}
// ORIGIN: spec:eJy1lsty40QUhluJw9wy1yWbUeAF7CSTAVasWLEcNrPpakstuSu6VbeUeFgloSiKDVjtxFXsmIplOSFTAVawc7W25BUCbxJaN8tx4lwoxuUqHXVL6nO-__Qvff_q1RdfvX59XwHrmDrYAuDzv_9o78VaoKPPPq1_d-AENtxE1GO1wzRkPjIxGw3TWPMRG8U2ajsUm6NfsYOaFoaGB42AEddJfmPIIT75GkN3A1PDcjdFpONmYI66iqKcfPJlt9PtDTXXkQ91_JADvk_WVkO1sx1tICvAb19udXr7hktD_qyYCsEPEUWOibtAUQbyPp9o4tDDlBHmY8cX72jg-MTGaaLUT4aB0yKOj3VxVE1gb_LM9ZKJymq_W67rwcChrmVBA2m-S0d_6oQhS-YPkaZBO7B8ApuBYWAqYsNCvlw5OU4hQeZhjSBL1pwcpTelQCyi2SLWEKUE62AnzjKD9d0B05CFKEj2ycryIE2kGlSywbDLucLTqMPnCgK7vb7lIj3k89kAV9XOKfg43qQkTUNEMm-80m8ihiNbYme7QP76qC2jM_k7SKVoSYL10ThsnEUu1THlCoiZhzTimErsIV2XAYhYixg-GDDsMFxX8mNDibIqQIzbKXbG1SVZFyU6ZlxRo5RxtvJJTT0uUReXiuOKfXZDcrQpD9A1DIbldCXZQGu5RMOiryMf9Q3i4EiiMXFyEDiSselgPYldB6bFjgGLGDEW2Fiu47eoG5gtmD7NlFoN8ucmfepuMhFh3cSNvo3Y-jvNtb1ATsH0TPTT60ZyQcsSkeu3MH3b2DnIs23ARqmRmmm034aNnwZ5N6SCyIpFlqsQo1Gnd0ixHmiy1sAOea3s4vlvDtYx9qBObCakOIQpAy2QLWCLouU5f1xczJ-UQW3ux7L556vml2nJsUAmdMVGuLL9K-LXbIT5G2wEMb0RxOUbQdnOW365xDlftHyXLxQt_0FZ-J0i2OtFxNFxO-R3S6v4NqMHBnn3gMPmG-hR16RIrkSxh5HPaqXuEu0v0oVkr5MN2HwT8nulHnd3Yov4mCLrydA1YAY5GZvPw_KyO2PzWVDeF3fl_zKgGdxBwX2l5L4wtpr7BfcHZb2l1SyWtE_B8ymnGWWH1fzwYsJ3egCMnad3djblPbnhhNf7zZTPhGppM6GSu0y-zgWXSaZdRpx3mVneIipvEf_BW0TuLZcayra0itVJq_jr59wpkkQ6RbhY0n6UyZAb-9Klxp4hn2C9V6HemyKtVC5fQOdAuUBdOUe9ocygz5-P8fOlgv9e5vLp_1qjv0qCoecy-a2wcRMZkpvKkFl8PdIsZHszJXlRSbKyfLIIxDiVTJeeLNOluBM-OgUflWokuRogVwJUKqjqWAUAbqsCuKEKsFJBnVABXFDguk0w41UrP9LkurOFSG6xH4asJeFaMsrFmP2-3ek7dbhWuhIsX65r5-R58E-SZ5dpw-897O1LdiF_Wr4q5h5vbXXCp2PVnp2CDyvVMp265V7pvi9P6l6ixXWfPTdT4Ba8Zzb8y0kPUid5dv4Fi9hSLw==
