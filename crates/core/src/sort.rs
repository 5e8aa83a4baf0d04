//! Sorting that the embed can afford: the library's sort is kilobytes of code for each type.

use std::cmp::Ordering;

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if cfg!(feature = "workshop") {
        items.sort_unstable_by(compare);
    } else {
        heapsort(items, |a, b| compare(a, b).is_lt());
    }
}

fn heapsort<T>(items: &mut [T], is_less: impl Fn(&T, &T) -> bool) {
    // The first steps build the heap, and the rest each move its top to the end.
    for step in (0..items.len() + items.len() / 2).rev() {
        let (mut parent, end) = (step.saturating_sub(items.len()), step.min(items.len()));
        if step < items.len() {
            items.swap(0, step);
        }
        while 2 * parent + 1 < end {
            let left = 2 * parent + 1;
            let child =
                left + usize::from(left + 1 < end && is_less(&items[left], &items[left + 1]));
            if !is_less(&items[parent], &items[child]) {
                break;
            }
            items.swap(parent, child);
            parent = child;
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::random::Random;

    #[test]
    fn heapsort_agrees_with_the_library() {
        let mut random = Random::new(1);
        for length in 0..200 {
            let mut items = Vec::from_iter((0..length).map(|_| random.between(0..=length)));
            let mut sorted = items.clone();
            sorted.sort();
            super::heapsort(&mut items, u64::lt);
            assert_eq!(items, sorted);
        }
    }
}
