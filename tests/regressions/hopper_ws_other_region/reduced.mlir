// TARGET: cuda:80
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
#blocked = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [1, 32], warpsPerCTA = [4, 1], order = [1, 0]}>
module attributes {"ttg.num-ctas" = 1 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:80", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: tensor<4x32xi1, #blocked>, %arg2: tensor<4x32x!tt.ptr<i8>, #blocked>, %arg3: tensor<4x32xi1, #blocked>, %arg4: tensor<4x32x!tt.ptr<i32>, #blocked>, %arg5: tensor<4x32xi32, #blocked>, %arg6: tensor<4x32xi8, #blocked>, %arg7: i32) attributes {noinline = false} {
    %c1_i32 = arith.constant 1 : i32
    scf.for %arg8 = %arg0 to %arg7 step %c1_i32  : i32 {
    } {tt.warp_specialize}
    %0 = "tt.scan"(%arg6) <{axis = 0 : i32, reverse = false}> ({
    ^bb0(%arg8: i8, %arg9: i8):
      %1 = arith.maxsi %arg8, %arg9 : i8
      tt.scan.return %1 : i8
    }) : (tensor<4x32xi8, #blocked>) -> tensor<4x32xi8, #blocked>
    tt.return
  }
}
// ORIGIN: spec:eJy9ls9u2zYcx8lY3dosBQrsBVwMu-1gJxsQ7AH2BN2lF4KRKJuoTAqkFAc7JSkwoECBSXJmYMcukpUUKZLttptBXbdXyKtkpGxZkf-0Q7HtIpEUTf74_fD7-_nVs2ffff_8-TYEL4hgxAPAevXg6c-5HTr42_3Oj5csHKAhFr603pqmDHCPyGk-wEdMkN70hjB84BHk-sgNJeWs-E1iRgP6A0H8kAjX40OVOeQg7E1HEEIwis7GqY09L4pOLhinzKOMqON4FMXjc5eLKHqdCcx6ZARacKK3C6it3vpESCoDwgL1ToQsoANiQhGBuqq7xL_f4766F_HW7x7nPgqZ4J6HXGwHXLT-cKjUkfAhwraNBqEXUHQQui4RKnc9HOj91LU5PJI-sSn29KnUlfmRObJH7YEJPE5Ack73dqPxOPU4duIEJr_SbmLB6BZ8kQ8FLRfK9M5kD2QDLYs8A1roFB_p1t3dHbg0UvX1qTvTRbMLMi4cIhIIculjm7IezH3sOLoBMtmnbgAmkjBJOnD27sKs1ATk5MhIJZMdmMtAUIfIBO5kRqFyZ3BdyTSfWFzXupXT1dVQvxB3XUkCqS5C1qcsII6a2H1ObaJSBwf4wudSoz4kmYdFj6jLkGmNekzPyzlDB1gSldtYCGpGsJThQC99HfQFD3t9ZFbsaa0n87VTwYdSZcTpkW46wPLFO5sP_FB_QqanUjNvmrrU81TGgz4Rb7qnKeuiztlE6iuFBSwMiPMj1PllMgOpQeyoRZxFMZ1GFaWtOaUYrmJKTew1KrBAdfdfobLuobJqVNYyKrWMqtiAqmigyuRA3_T_nVORmyfCATi9nMXbRd2KlqXmtLoNWrNQG6hapcESqx1v3YIvP4IVXGUF4Aor2GDVhRWzZVat9oLVU1izcv4lW21gVVSsihVWxT9h1SlZbcRW3DS6htkaw3VepqyDdiuErdJwxoOLoXblwd2Kqun_Bb-ag1Ul2AubM60qC-LE0j7cT9rt6CQ7xF5I3nSOo7IUJMl2xT35bD4paVk_rakPWl49Furt31MrilrvRtUoNlaN6ZqqMf2YqlE0q0YFEJ7mZWRor1IPlOpNTFj14CytxaNR8mBWaZJPFsJ8WglzX9KH1eeGpvcmPFqjefLw0VhfZi5IFG_fgnZls2JmM1hbrL2wGFybDuFmi83T4ZP1FntSp0O0sBiC76lcK-lwyWJNYzlms81JcNVYm5Pghexr5p5ufSgRnmgvfN30wutiFkqZ5KIGmZ2SzDI5fQ-YXvMoTh7Pv8c7LzUFKkEuiNZdZ_CJHWp6-i9JNL7RQtiC-hommhN9fAs-N-fscxkUNdqS6ajKmqNNBW76gbq2OVdada5sz0Ga7TZzufIINhsgExAw4n1Tl4f9P48X0o3M9W9D_dQa_g1_67hO
