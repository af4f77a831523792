//! Finding which numbers of a list are multiples of which.

use rustc_hash::FxHashMap;

/// About how many divisibility tests cost as much as looking one number up.
const TESTS_PER_LOOK_UP: usize = 3;

/// For each number, the places of its multiples, ascending. The lists stop after the last number
/// whose double is not too large.
pub(super) struct Multiples {
    /// The list of the number at `p` is `places[starts[p]..starts[p + 1]]`.
    starts: Vec<usize>,
    places: Vec<u32>,
}

impl Multiples {
    /// Looks up each possible multiple or tests each larger number, whichever is less work.
    pub fn among(ascending: &[u32]) -> Self {
        let (mut starts, mut places) = (vec![0], Vec::new());
        let largest = ascending.last().copied().unwrap_or(0);
        let (table, mut found, mut first) = (Table::of(ascending), vec![0; ascending.len()], 0);
        for &divisor in ascending.iter().take_while(|&&it| it <= largest / 2) {
            while ascending[first] < 2 * divisor {
                first += 1;
            }
            let (most, larger) = (largest / divisor, &ascending[first..]);
            // Neither loop has a branch that depends on what it finds.
            let mut count = 0;
            if most as usize * TESTS_PER_LOOK_UP < larger.len() {
                for multiple in (2..most + 1).map(|factor| factor * divisor) {
                    found[count] = multiple;
                    count += usize::from(table.may_have(multiple));
                }
                places.extend(
                    found[..count]
                        .iter()
                        .filter_map(|&it| table.places.get(&it)),
                );
            } else {
                // Lemire, Kaser and Kurz's test, which multiplies in place of dividing.
                let threshold = u64::MAX / u64::from(divisor);
                for (place, &number) in (first as u32..).zip(larger) {
                    let product = u64::from(number).wrapping_mul(threshold.wrapping_add(1));
                    found[count] = place;
                    count += usize::from(product <= threshold);
                }
                places.extend(&found[..count]);
            }
            starts.push(places.len());
        }
        Self { starts, places }
    }

    pub fn lists(&self) -> impl DoubleEndedIterator<Item = &[u32]> + ExactSizeIterator {
        (self.starts.array_windows()).map(|&[start, end]| &self.places[start..end])
    }
}

/// The places of the numbers, behind a filter that fits the nearest cache.
struct Table {
    /// A bit for each hash, of which few are set.
    filter: Vec<u64>,
    places: FxHashMap<u32, u32>,
}

impl Table {
    fn of(numbers: &[u32]) -> Self {
        let mut table = Self {
            filter: vec![0; numbers.len() / 2 + 1],
            places: numbers.iter().copied().zip(0..).collect(),
        };
        for &number in numbers {
            let bit = table.bit_of(number);
            table.filter[bit / 64] |= 1 << (bit % 64);
        }
        table
    }

    #[inline]
    fn may_have(&self, number: u32) -> bool {
        let bit = self.bit_of(number);
        self.filter[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    fn bit_of(&self, number: u32) -> usize {
        let hash = u64::from(number.wrapping_mul(0x9e37_79b1));
        ((hash * 64 * self.filter.len() as u64) >> 32) as usize
    }
}
