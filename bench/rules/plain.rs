//! The loops of `plain.py`, written by hand for each rule. Prints the sum of the table's values.

/// The values that a position's options have. A stamp for each position saves clearing it.
struct Seen {
    stamps: Vec<u32>,
    stamp: u32,
}

impl Seen {
    fn add(&mut self, value: u32) {
        self.stamps[value as usize] = self.stamp;
    }

    fn mex(&mut self) -> u32 {
        let value = self.stamps.iter().take_while(|&&stamp| stamp == self.stamp).count();
        self.stamp += 1;
        value as u32
    }
}

fn table(count: usize, options: impl Fn(usize, &[u32], &mut Seen)) -> u64 {
    let (mut g, mut seen) = (vec![0; count], Seen { stamps: vec![0; 1 << 16], stamp: 1 });
    for n in 0..count {
        options(n, &g, &mut seen);
        g[n] = seen.mex();
    }
    g.into_iter().map(u64::from).sum()
}

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let size = arguments[2].parse::<usize>().unwrap() + 1;
    let sum = match &*arguments[1] {
        "squares" => table(size, |n, g, seen| {
            for k in 1..n.isqrt() + 1 {
                seen.add(g[n - k * k]);
            }
        }),
        "split" => table(size, |n, g, seen| {
            for a in 1..n {
                if 2 * a != n {
                    seen.add(g[a] ^ g[n - a]);
                }
            }
        }),
        "divisors" => table(size, |n, g, seen| {
            for d in 2..n.isqrt() + 1 {
                if n % d == 0 {
                    seen.add(g[n - d]);
                    seen.add(g[n - n / d]);
                }
            }
        }),
        "wythoff" => table(size * size, |n, g, seen| {
            let (a, b) = (n / size, n % size);
            for k in 1..a + 1 {
                seen.add(g[(a - k) * size + b]);
            }
            for k in 1..b + 1 {
                seen.add(g[a * size + b - k]);
            }
            for k in 1..a.min(b) + 1 {
                seen.add(g[(a - k) * size + b - k]);
            }
        }),
        "turtles" => table(size, |n, g, seen| {
            if n > 0 {
                seen.add(0);
            }
            for a in 1..n {
                seen.add(g[a]);
                for b in 1..a {
                    seen.add(g[a] ^ g[b]);
                }
            }
        }),
        "halves" => table(size, |n, g, seen| {
            for k in [2, 5, 7] {
                if k <= n {
                    seen.add(g[n - k]);
                }
            }
            if n % 2 == 0 && n > 0 {
                seen.add(g[n / 2]);
            }
        }),
        other => panic!("no rule is called {other}"),
    };
    println!("{sum}");
}
