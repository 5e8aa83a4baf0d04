//! The baseline for stone merging: the usual loop over the submasks of every mask.

fn main() {
    let sizes: Vec<u64> = std::env::args().skip(1).map(|size| size.parse().unwrap()).collect();
    let (mut totals, mut least) = (vec![0; 1 << sizes.len()], vec![0; 1 << sizes.len()]);
    for set in 1..totals.len() {
        totals[set] = totals[set & (set - 1)] + sizes[set.trailing_zeros() as usize];
        let (mut part, mut best) = ((set - 1) & set, u64::MAX);
        while part != 0 {
            let rest = set ^ part;
            best = best.min(least[part] + least[rest] + (totals[part] ^ totals[rest]));
            part = (part - 1) & set;
        }
        least[set] = if set.is_power_of_two() { 0 } else { best };
    }
    println!("{}", least[least.len() - 1]);
}
