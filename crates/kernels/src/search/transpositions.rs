//! The transposition table: whole keys, so never a wrong hit, and a cap past which it forgets.

use super::bits::Bits;
use super::bounds::ValueBounds;

const WAYS: usize = 5;
const SEGMENT: usize = 512;
const CACHED_BYTES: usize = 5 << 20;

/// One cache line, for one-word keys. A note is a [`ValueBounds`] under the logarithm of what it cost.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Bucket<B> {
    keys: [B; WAYS],
    notes: [u32; WAYS],
}

/// Grows by linear hashing, a segment at a time: it never pauses to rehash, and never holds two
/// copies of itself.
pub(super) struct Transpositions<B> {
    segments: Vec<Box<[Bucket<B>; SEGMENT]>>,
    /// Sixteen bits for each bucket, of which each key with a known value sets one. They stay in
    /// the processor's cache when the buckets no longer do.
    filter: Vec<u16>,
    /// One less than the number of buckets, rounded up to a power of two.
    mask: usize,
    entries: usize,
    /// In bytes. The first segment is allowed whatever this says.
    pub(super) cap: usize,
}

impl<B: Bits> Transpositions<B> {
    const SEGMENT_BYTES: usize = SEGMENT * (size_of::<Bucket<B>>() + size_of::<u16>());
    const EMPTY: Bucket<B> = Bucket { keys: [B::NONE; WAYS], notes: [0; WAYS] };

    pub(super) fn new() -> Self {
        let mut table =
            Self { segments: Vec::new(), filter: Vec::new(), mask: 0, entries: 0, cap: 0 };
        table.grow();
        table
    }

    pub(super) fn bytes(&self) -> usize {
        self.segments.len() * Self::SEGMENT_BYTES
    }

    /// Whether most buckets are now too far from the processor to be read one by one.
    #[inline(always)]
    pub(super) fn is_large(&self) -> bool {
        B::IS_FAST && self.bytes() > CACHED_BYTES
    }

    /// Brings the buckets of `keys` into the cache. From so short a loop, they all come at once.
    #[inline(always)]
    pub(super) fn fetch(&self, keys: impl Iterator<Item = B>) {
        let buckets = keys.filter_map(|key| self.bucket(self.place(key).0));
        std::hint::black_box(buckets.fold(0, |any, bucket| any | bucket.notes[0]));
    }

    /// As `get` where the value is known, and faster where it is not, by saying nothing.
    #[inline(always)]
    pub(super) fn get_solved(&self, key: B) -> ValueBounds {
        let (place, bit) = self.place(key);
        let may_be_solved = self.filter.get(place).is_some_and(|bits| bits & bit != 0);
        if may_be_solved { self.get(key) } else { ValueBounds::default() }
    }

    #[inline(always)]
    pub(super) fn get(&self, key: B) -> ValueBounds {
        let Some(bucket) = self.bucket(self.place(key).0) else { return ValueBounds::default() };
        let mut note = 0;
        for way in 0..WAYS {
            note =
                std::hint::select_unpredictable(bucket.keys[way] == key, bucket.notes[way], note);
        }
        ValueBounds(note & ((1 << ValueBounds::BITS) - 1))
    }

    /// In a full bucket, replaces what took least `work` to learn. A value counts eight times over.
    pub(super) fn set(&mut self, key: B, known: ValueBounds, work: u64) {
        let (place, bit) = self.place(key);
        let Some(segment) = self.segments.get_mut(place / SEGMENT) else { return };
        let bucket = &mut segment[place % SEGMENT];
        let rank = |way: usize| {
            let worth = if bucket.keys[way] == key {
                0
            } else {
                (bucket.notes[way] >> ValueBounds::BITS) + 1
            };
            worth << 3 | way as u32
        };
        let way = (0..WAYS).map(rank).fold(u32::MAX, u32::min) as usize & 7;
        self.entries += usize::from(bucket.notes[way] == 0);
        if known.value().is_some() {
            self.filter[place] |= bit;
        }
        bucket.keys[way] = key;
        let worth = (work | 1).ilog2() + if known.value().is_some() { 4 } else { 1 };
        bucket.notes[way] = known.0 | worth << ValueBounds::BITS;

        let crowded = 2 * self.entries > 7 * SEGMENT * self.segments.len();
        let doubling = !self.segments.len().is_power_of_two();
        if (crowded || doubling) && self.bytes() + Self::SEGMENT_BYTES <= self.cap {
            self.grow();
        }
    }

    #[inline(always)]
    fn bucket(&self, place: usize) -> Option<&Bucket<B>> {
        Some(&self.segments.get(place / SEGMENT)?[place % SEGMENT])
    }

    /// The bucket of a key, and its bit in the filter.
    #[inline(always)]
    fn place(&self, key: B) -> (usize, u16) {
        let folded = key.folded();
        let hash = (folded ^ folded >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        let place = hash as usize & self.mask;
        (if place < self.filter.len() { place } else { place & self.mask >> 1 }, 1 << (hash >> 28))
    }

    /// Adds a segment, and moves into it half of the one that stood in for it.
    #[cold]
    fn grow(&mut self) {
        let mut buckets = Vec::new();
        if buckets.try_reserve_exact(SEGMENT).is_err() {
            self.cap = 0;
            return;
        }
        buckets.resize(SEGMENT, Self::EMPTY);
        let Ok(segment) = buckets.into_boxed_slice().try_into() else { return };
        let new = self.segments.len();
        self.segments.push(segment);
        self.filter.resize((new + 1) * SEGMENT, 0);
        self.mask = (new + 1).next_power_of_two() * SEGMENT - 1;
        let Some(level) = new.checked_ilog2() else { return };
        let old = new - (1 << level);
        for index in 0..SEGMENT {
            let (bucket, mut halves) = (self.segments[old][index], [Self::EMPTY; 2]);
            self.filter[old * SEGMENT + index] = 0;
            for way in 0..WAYS {
                let (key, note) = (bucket.keys[way], bucket.notes[way]);
                let (place, bit) = self.place(key);
                let half = &mut halves[usize::from(place / SEGMENT == new)];
                (half.keys[way], half.notes[way]) = (key, note);
                self.filter[place] |= if ValueBounds(note).value().is_some() { bit } else { 0 };
            }
            [self.segments[old][index], self.segments[new][index]] = halves;
        }
    }
}
