module attributes {ttg.a = !tt.tensordesc<16x64xf16>} {}
