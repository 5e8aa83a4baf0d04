// Large positions of the olympiad games, for the benchmark and for the tests of wasm's stack.

/** Makes a position of about `size`. Another `seed` gives another of the same shape. */
export type Shape = (size: number, seed: number) => string;

/** Whole numbers below the argument, the same for a seed on every machine. */
export function seeded(seed: number): (below: number) => number {
  let state = 88_675_123 + seed;
  return (below) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % below;
  };
}

export function listOf(count: number, item: (index: number) => unknown, separator = ", "): string {
  return Array.from({ length: count }, (_, index) => item(index)).join(separator);
}

type Edge = (index: number, size: number, random: (below: number) => number) => string;

function plant(edge: Edge): Shape {
  return (least, seed) => {
    const [size, random] = [least + seed, seeded(seed)];
    return `hackenbush(${listOf(size, (index) => edge(index, size, random))})`;
  };
}

export const plants: Record<string, Shape> = {
  "a path": plant((i) => `${i}-${i + 1}`),
  "a cycle": plant((i, size) => `${i}-${(i + 1) % size}`),
  "a cycle with trees hung on it": plant((i, size, random) => {
    const ring = size >> 1;
    return i < ring ? `${i}-${(i + 1) % ring}` : `${random(i)}-${i}`;
  }),
  "a chain of cycles": plant((i) => {
    // A bridge, then a triangle.
    const base = 3 * (i >> 2);
    const [from, to] = i % 4 === 3 ? [3, 1] : [i % 4, (i % 4) + 1];
    return `${base + from}-${base + to}`;
  }),
  "a ladder": plant((i) => {
    const left = 2 * Math.floor(i / 3);
    const [from, to] = i % 3 === 0 ? [0, 1] : [(i % 3) - 1, (i % 3) + 1];
    return `${left + from}-${left + to}`;
  }),
  "a dense graph": plant((i) => {
    const high = Math.floor((1 + Math.sqrt(1 + 8 * i)) / 2);
    return `${i - (high * (high - 1)) / 2}-${high}`;
  }),
  "a random graph with named vertices": plant((i, size, random) => {
    const name = (vertex: number) => (vertex === 0 ? "0" : `v${vertex}`);
    const vertices = size >> 1;
    const to = i < vertices ? i + 1 : 1 + random(vertices);
    return `${name(random(to))}-${name(to)}`;
  }),
};

export const networks: Record<string, Shape> = {
  "a path": (size, seed) => `graph(${listOf(size, (i) => `${i}>${i + 1}`)}; ${seed})`,
  "a random graph": (size, seed) => {
    const [random, vertices] = [seeded(seed), size >> 2];
    const arc = () => {
      const from = 1 + random(vertices);
      return `${from}>${random(from)}`;
    };
    return `graph(${listOf(size, arc)}; ${listOf(size / 100, () => vertices - random(100))})`;
  },
};

const randomList =
  (name: string, most: number): Shape =>
  (size, seed) => {
    const random = seeded(seed);
    return `${name}(${listOf(size, () => BigInt(random(2 ** 24)) * BigInt(Math.floor(most / 2 ** 24)) + BigInt(random(2)))})`;
  };

/** At 10^5 stairs the total comes near 2^63. */
export const staircase: Shape = randomList("staircase", 2 ** 64 / 1e5);
export const parity: Shape = randomList("parity", 2 ** 30);

export function coins(rule: string): Shape {
  return (size, seed) => {
    const random = seeded(seed);
    return `coins[${rule}](${listOf(size - 1, () => "TH"[random(2)], "")}H)`;
  };
}
