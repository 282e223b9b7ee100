import triton
import triton.language as tl

TARGET = "cuda:90"
SIGNATURE = {"stop_0": "i32", "n0_1": "i32", "x_1": "*i32", "x_2": "*i32"}
ATTRS = {"stop_0": {"tt.divisibility": 16}, "x_1": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 4, "enable_fp_fusion": True, "sanitize_overflow": False}


@triton.jit
def combine_xor(a, b):
    return a ^ b


@triton.jit(noinline=True)
def function1(i0, n0_1, x_1):
    offsets0 = i0 + tl.arange(0, 1)
    v1 = tl.load(x_1 + offsets0, offsets0 < n0_1, 0)
    v2 = tl.histogram(v1 & 1, 2)
    v3 = tl.full([], 0, tl.int64)
    v4 = v3 >= -8
    v5 = tl.where(v4, i0, v2)
    v6 = tl.reduce(tl.cat(v2, v5, can_reorder=True), None, combine_xor)
    return v6


@triton.jit
def kernel(stop_0, n0_1, x_1, x_2):
    for i0 in range(3, stop_0, -1):
        v7 = function1(i0, n0_1, x_1)
        tl.store(x_2 + i0, v7)


SPEC = "f2900b60:eJyVkkGP3DQUx53dbSvxDTjuN5htERJIcOQTlEsvlid5Saw69sh2OqNy2V0OCE52pozUY7vJZBZttYUbEoeRc4YL9174Dojb8Dyz060QleAQ5Tl-9vvn__99-_DhF18-evRBQh6DliAI-e3P37_6vk_rjH36yeibS1lXdMr0xBz9EEtjWQFmvYp1aplZ9xWbSQ3F-jVINhZA8wnNa8OVHH40THLLnwJVT0DnQk1Dl8G4LtbzJEl-_eXp3PnFRa60c991mskC5odk80rX0vIK4ihtw9XtUk2GVS1LLi1k4V01PwmlJrSWWglBc5Zapdc_Z9wwgTMpS1Na1cJyOq7zHHToc8GsBRmu449RM4GUM4E6w1U8FH9C8LQKZ8s4k46eLU3KBNNkuOAP7vu5b0gTK9csWtwQvrm3W7vzPmVac8jISiouBZcwnPq5WyxaoVjmm2Tb6BP3hhz3U823MjrUDQ9IV6FN5hkhJGnZDKvNZkMuo3UlejP6o1M6A-1JbyYs5bJI-gnLMixIZ0qeW7I0IA2Mkm7rHOlhhrdb4497YzXPwPi4BZPtDHK9N_ambbi-dXrbHa6m-KIqzw1YE95aPyzTUvEUQpsxyzBRHNqhPQWEy1qikYXEfHol6ZgZCHtLhp4ZU1d477UttaqLksbrCgxkeZNpq9XUhA6yAkZtxczjV6mqJjVu0bgKbexbtzkXInTKlqBfjM5bOaIn-4iOQ_T3YkZPni93acf1cdipHIb12i0uS465FppVvjnY5XHgk7NlHIEiTt1ilSqJHkrrm0Ns-Pgj5866J0zU8GKE21dRFdNAp9yWvjlqXvIT5w-_XmlAsJD8l59_1gtuQTPx10rldMv2gCe7KWoG39y5GTs_Igen-P21hqxOgWrYZgxIyt0bxA7unKOcaowo6YuZ0jhcpgwTw8fgnf7uAkNVGpy_94Z8uIdq2EHVxghuwSJvwdrsaHLvhekfELk9Q-4WoeT_IvRfwBn24Ax7cML7wflXPs4w_vvvxn807GaFGL9zfwNsRja2"
