"""The programs that a contestant would write for each rule. Prints the sum of the table's values."""

import sys
from math import isqrt


def mex(seen):
    value = 0
    while value in seen:
        value += 1
    return value


def squares(last):
    g = []
    for n in range(last + 1):
        g.append(mex({g[n - k * k] for k in range(1, isqrt(n) + 1)}))
    return sum(g)


def split(last):
    g = []
    for n in range(last + 1):
        g.append(mex({g[a] ^ g[n - a] for a in range(1, n) if 2 * a != n}))
    return sum(g)


def divisors(last):
    g = []
    for n in range(last + 1):
        seen = set()
        for d in range(2, isqrt(n) + 1):
            if n % d == 0:
                seen.add(g[n - d])
                seen.add(g[n - n // d])
        g.append(mex(seen))
    return sum(g)


def wythoff(last):
    g = [[0] * (last + 1) for _ in range(last + 1)]
    for a in range(last + 1):
        for b in range(last + 1):
            seen = {g[a - k][b] for k in range(1, a + 1)}
            seen.update(g[a][b - k] for k in range(1, b + 1))
            seen.update(g[a - k][b - k] for k in range(1, min(a, b) + 1))
            g[a][b] = mex(seen)
    return sum(map(sum, g))


def turtles(last):
    g = [0]
    for n in range(1, last + 1):
        seen = {g[a] ^ g[b] for a in range(1, n) for b in range(1, a)}
        seen.update(g[1:n])
        seen.add(0)
        g.append(mex(seen))
    return sum(g)


def halves(last):
    g = []
    for n in range(last + 1):
        seen = {g[n - k] for k in (2, 5, 7) if k <= n}
        if n % 2 == 0 and n > 0:
            seen.add(g[n // 2])
        g.append(mex(seen))
    return sum(g)


print(globals()[sys.argv[1]](int(sys.argv[2])))
