// TARGET: cuda:90
// PASSES: nvgpu-warp-specialization{dump-intermediate-steps=false num-stages=3}
module attributes {"ttg.num-ctas" = 4 : i32, "ttg.num-warps" = 4 : i32, ttg.target = "cuda:90", "ttg.threads-per-warp" = 32 : i32} {
  tt.func public @kernel(%arg0: i32, %arg1: i32, %arg2: i32) {
    scf.for %arg3 = %arg1 to %arg0 step %arg2  : i32 {
    } {tt.warp_specialize}
    tt.return
  }
}
// ORIGIN: spec:eJzNUrty1DAUlZOt-AA-g1mSCioqviA0aTQ30rVXE1ny6JHdSUUqhoaxvbAz1LteJ5lkAnR0Hvk_-JVF3k1I6CmodKT70Dn3no9HR2_fHR8_S8gpGoWSkPPDN6svLfMcXr8af7hSPqdTMIUdXQ_QOsjQdpcDZg7sqM1hpgxm3TdUcCKRpgVNvRVa9d8tKOHEOVJ9hiaVehoajic-6-ZJkpB5OV-spAZe1aRepcXhQVn-Is_bqRHOoQpNHsvsnBCyglkEm82m0YajKVtbABMqS9oCOI-ANHYiUhcPB8aRFmexgbMx0RnB0ZYxgMW2153xyokc6X1O-PNwnxtupvGgOk0txvCaTbRgGFYcHDQ2BykbCSbDcOUVSJEp5KEFa30ea-_cxGifTahQDjM04ZbpvPAOOc3BnobVJAa6i-WMjr-uT3yaotkqT8Kudd93XblYptpU9eh-KBX51BhQGc7JXrKOCp1g4bpAY4UdJITbRwVRfbh5vGLx9KaL_tKrgUGk_HSbP6TWBfXKaClpCsxp0_3kwkZCekqBMZp76QTdEQ5tKmG7obvBGNQWyEScxDn2N0PRYAIpWB5aBsYI5ORiPXxOX35eWwZxeHv9UhweVPO6TuoBlfXeg9bFJdMq0lKuqvcfXHHRnIH0uBy_GL8vq_1F3KY2WFajJ3bp_0e7cFQW_4ldDv62S79rvbVL-Rtwta3u
