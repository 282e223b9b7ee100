import triton
import triton.language as tl

TARGET = "cuda:100"
SIGNATURE = {"stop_0": "i32", "x_1": "*i32", "x_2": "*i32", "stop_3": "i32", "x_4": "*i1", "x_5": "*i32", "x_6": "*i32", "x_7": "*i32", "x_8": "*i32"}
ATTRS = {"x_1": {"tt.divisibility": 16}, "x_2": {"tt.divisibility": 16}, "x_4": {"tt.divisibility": 16}, "x_5": {"tt.divisibility": 16}, "x_6": {"tt.divisibility": 16}, "x_7": {"tt.divisibility": 16}, "x_8": {"tt.divisibility": 16}}
OPTIONS = {"num_warps": 2, "enable_fp_fusion": False}


@triton.jit
def kernel(stop_0, x_1, x_2, stop_3, x_4, x_5, x_6, x_7, x_8):
    address1 = x_2
    for i0 in tl.range(0, stop_0, 1, num_stages=3, flatten=True):
        offsets0 = tl.program_id(1) * 4 + tl.arange(0, 4)
        v1 = tl.load(x_1 + i0 * 12 + offsets0)
        offsets2 = i0 * 4 + (v1 & 3)
        offsets3 = tl.program_id(1) * 128 + tl.arange(0, 128)
        v2 = tl.load(address1 + offsets2[:, None] * 384 + offsets3[None, :], volatile=True)
        v3 = tl.sum(v2, None)
        v4 = v3 == 4
        v8 = v4
        address4 = x_4 + 1
        for i5 in range(0, stop_3, 1):
            v7 = tl.load(address4)
            v8 = v7
            address4 = address4 + 1
        v9 = tl.load(x_5 + tl.program_id(1), v8, -1)
        v10 = v9 > 0
        if v10:
            v11 = tl.load(x_6 + tl.program_id(1))
            v13 = v11
        else:
            v12 = tl.load(x_7 + i0)
            v13 = v12
        v14 = i0 % tl.where((v13 == 0) | (v13 == -1), 3, v13)
        tl.store(x_8 + tl.program_id(1) + i0 * 3, v14)


SPEC = "4495cf33:eJy9lk1v3EQYx8fZDW3TtHDgRFElPgBStkkLQhRx4hOUSy-jiT3eHcX2WDN2Nu0pAXFAqoTtvEggLiS7602UKqVCQtys8bX5ChHfJDyzthNn0zRvFbvSemY9L35-z__5e35-8uS7758-nTLQAhUedRB69O-3D9eHZmiRr1ozMy-2vdDFXSJ8ObGjmzIgbSqzoW6bAZFZ6pIlT9B29op6ZN6h2PaxHUrGPfWnJB4L2HOK-SIVtsO7Wd-i82E72zIdM9uWZodac3ru63KuoLZDzQDbwfPsL-bJQIQu9QISwHLY5RbN_rZ9WBV3uAtf4XeYiU0iA5mtGg1j_97vq1G8sWVzEUUv-oJ4bbqKJo0dnwrJZABLqZci9ALmUh2JCNTucZf69R7382HodZgXUCuvhd547XDu49AT3HGwTcyAi-wfi0niQICYmCZ2QydgeD60bSpUajskgJ3zPU0RS5-ajDgARe3qSTpqh5muWhnoPfHM2kCaxCFiUm2x2QfxapygRLei3zZ6DidWnBijftyMDtD9tCuYXl314XFoC40us715ImnfBepyDTUR6pElaB2iw8NtnYkOcJnJ-lxYVMQolT4xmdc2Up9YFjRQX3aYHaCBpJ6kM0Z_RAqldEkDlPF0CnlhFpWxvkV92AOh6b0KXTks3ztmORqtdrtwwdy2JQ2kGpgdzkyqehYJCMgCtupD2G2qtkMPALU9aqkU0q5jyVOTCMH0P0RK0IRUe0FH8LDdwTpDbQA9KHKleoJ3pXppctcPoY9dIhdUT9_MVraWcOvXQZEZDfFrVeyc51kWVXwnRnyT5pvl2DhAn40hNgrEqML7Zhk1S77GIarxPWq2StQJMs5h3TLOYJ58vG8sV9gTaNfIo3Hy6lLkpQvCPZu8qsjnFySfp_oXkwC9LQXDRQ7lwByqU_Ggnor9-0gVD1MkY0dQKzQhhtCNk0ZRAvHET0MYgDXuHKAzmW0vUOpji7k6rhBKyFWpfOZx75mbLUcbu_oZiKC4y4JOnDSTTdaK4saPQ0GdkatsPn6cOiyggjjNIbfxyDMUzNQmEic3iwnNXyozaUCKtB-Zagfgwn8hoFPXNRhV99YrGow6x2CqRKLSaWYrp2nkhdMkyWSBOfmgiLoqiBujLtjNvbFayIpaKC5zNddZ17osbGf9UH-KCohO6d8o9F_q3aj0HlVajwqdj9YzzrWY_B1CH_pcwstosXSZ_IpaP9NX5ioxA6umOtotVyDm-EaF8lYp5JsH6NMxmAW-EmhpLujIu89niMY8Y5zhGjJOe8WlXHoM4VWN-iTC_NWJrjaOAmqfBx2g-XlL031Yt4pGDe_IK8aqfKqQ763jKv_jm6rI0VGR51Dkm8yOkztlTqZ-6Ht0UVdUVSnLyepxFdwuhkEZfPK-Mof-r8zVXf5tyr982mrKf3QyN6WJj3R_u8Zv-kx-2VtOLRfi99FF-V3XPC78lrwKvy_q_CbrL8F4emMLTr1xcrc0ZnRnZQixehas2gD9Qnxc0Ci-W4OanxLl5cFeQpiN64GtHfzeuzC_rIP9MC-PelqYUfQfMYrRtw=="
