// TARGET: cuda:90
// PASSES: convert-triton-to-tritongpu{enable-source-remat=false num-ctas=4 num-warps=4 target=cuda:90 threads-per-warp=32}
module {
  tt.func public @kernel(%arg0: tensor<2x1xi32>) {
    %0 = tt.reshape %arg0 : tensor<2x1xi32> -> tensor<2xi32>
    tt.return
  }
}
// ORIGIN: spec:eJytkMFu1DAQhu1VTzwC4iF24QQ3Ln2Ccukl8saTxGpiRx6brDiVE-KWZMVKnJusuwhUeIPIeQ3UV1mc3bYSQoCEOPmzZ8a_5nt_dnb66vz8ESUXoCXkhJy-_O4-uNhy9uL5_N1O2iKqmC7x5NOEaFgKOFxPHBuGJ65gK6khHb6CZMscoqSMEotCyfEbMimMeAOReg06yVU19ByWNh3WlFKyrtebLleMNy1pr8Szp-2M1rfkiau0MAak74swh2tCSMdWAfb7_W76KWMynQ8PuBh6pTnollCHJYuFTKkrGecBSI-ZSAzZIkiEBT2ec9qHPbQhDlYhyGBIdmi04IAtnYpQHnJvtJVGFBDd9fmHh7tu_7kKR6SSBCGUt3GmRAy-48ywHguW533OdAp-ZyXLRSqBe8cQbRFmb0ymlU2zSEgDKWi_zSbivtOqQv8lVkVpwz0qGF74bioOb69W0fzjdmmTBPQkbeaPOeM4DPXGacCMldC09KC0mTXk8rLehJWUhrqht-Txvd_xz36PUhvyF6e_uGxm9yqb_2aST0n_YvIas2AqD_Rbm4ufbI7HrIPN-gemWF7o
