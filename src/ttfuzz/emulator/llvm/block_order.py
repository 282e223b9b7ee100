"""Orders a function's blocks so that threads which have diverged meet again, if the earliest always run first."""

import math
from collections import defaultdict

Successors = dict[str, list[str]]


def _reverse_post_order(successors: Successors) -> list[str]:
    entry = next(iter(successors))
    order, seen, path = [], {entry}, [(entry, iter(successors[entry]))]
    while path:
        if (following := next((each for each in path[-1][1] if each not in seen), None)) is None:
            order.append(path.pop()[0])
        else:
            seen.add(following)
            path.append((following, iter(successors[following])))
    return order[::-1]


def block_order(successors: Successors) -> list[tuple[str, bool]]:
    """A loop's blocks stay together. They are followed by its header with True: there threads gather to go round."""
    number = {label: at for at, label in enumerate(_reverse_post_order(successors))}
    predecessors, loops = defaultdict[str, list[str]](list), {label: list[float]() for label in number}
    for label in number:
        for following in successors[label]:
            predecessors[following].append(label)
    keys: dict[tuple[str, bool], tuple[float, ...]] = {}
    for header, at in number.items():
        body, waiting = {header}, [each for each in predecessors[header] if number[each] >= at]
        if waiting:
            keys[header, True] = (*loops[header], at, math.inf)
            while waiting:
                if (label := waiting.pop()) not in body and number[label] > at:
                    body.add(label)
                    waiting += predecessors[label]
            for label in body:
                loops[label].append(at)
        keys[header, False] = (*loops[header], at)
    return sorted(keys, key=keys.__getitem__)
