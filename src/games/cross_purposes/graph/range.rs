//! The graph on 1 to n. At a million it has thirteen million edges, so none is stored: multiples
//! come from arithmetic, and divisors from a sieve that is small enough to stay in the cache.

/// Room for the divisors of one number. None up to a million has more than 240.
pub(in super::super) struct Scratch([u32; ROOM]);

const ROOM: usize = 256;

impl Scratch {
    pub fn new() -> Self {
        Self([0; ROOM])
    }
}

pub(super) struct Range {
    largest: u32,
    /// For each odd number, 0 if it is prime, or else the place in `primes` of its least prime
    /// factor. A million needs 168 places.
    least_factors: Vec<u8>,
    primes: Vec<Prime>,
}

#[derive(Clone, Copy)]
struct Prime {
    value: u32,
    /// Modulo 2³², so that multiplying a multiple by it divides.
    inverse: u32,
}

impl Prime {
    fn odd(value: u32) -> Self {
        // Each of Newton's steps doubles the number of correct bits, from three.
        let refine = |x: u32, _| x.wrapping_mul(2u32.wrapping_sub(value.wrapping_mul(x)));
        let inverse = (0..4).fold(value, refine);
        Self { value, inverse }
    }
}

impl Range {
    pub fn up_to(largest: u32) -> Self {
        let mut least_factors = vec![0; largest.div_ceil(2) as usize];
        let mut primes = vec![Prime::odd(1)];
        for candidate in (3..=largest.isqrt()).step_by(2) {
            if least_factors[candidate as usize / 2] != 0 {
                continue;
            }
            let from_square = &mut least_factors[(candidate * candidate) as usize / 2..];
            for least in from_square.iter_mut().step_by(candidate as usize) {
                *least = if *least == 0 {
                    primes.len() as u8
                } else {
                    *least
                };
            }
            primes.push(Prime::odd(candidate));
        }
        Self {
            largest,
            least_factors,
            primes,
        }
    }

    pub fn largest(&self) -> u32 {
        self.largest
    }

    /// The divisors of `number` other than itself, roughly ascending.
    #[inline]
    pub fn divisors<'a>(&self, number: u32, Scratch(divisors): &'a mut Scratch) -> &'a [u32] {
        let twos = number.trailing_zeros();
        for power in 0..twos + 1 {
            divisors[power as usize] = 1 << power;
        }
        let mut count = twos as usize + 1;
        let (mut left, mut last_prime, mut block) = (number >> twos, 2, 0);
        while left > 1 {
            let place = usize::from(self.least_factors[left as usize / 2]);
            let Prime { value, inverse } = self.primes[place];
            let prime;
            (prime, left) = match place {
                0 => (left, 1),
                _ => (value, left.wrapping_mul(inverse)),
            };
            // A new prime multiplies every divisor so far, a repeated one only those it last made.
            if prime != last_prime {
                (block, last_prime) = (count, prime);
            }
            for index in count..count + block {
                divisors[index % ROOM] = divisors[(index - block) % ROOM] * prime;
            }
            count += block;
        }
        &divisors[..count - 1]
    }

    /// The odd primes above the square root of the largest number, descending.
    pub fn large_primes(&self) -> impl Iterator<Item = usize> {
        let halves = (self.largest.isqrt().div_ceil(2) as usize..self.least_factors.len()).rev();
        (halves.filter(|&half| self.least_factors[half] == 0)).map(|half| 2 * half + 1)
    }

    /// The numbers that none of those divides, by falling largest prime factor. The multiples of a
    /// prime meet the rest of the graph only at smaller numbers, which the first few such families use
    /// up for good, so in this order most searches for an augmenting path stay within one family.
    pub fn roughest_first(&self) -> Vec<u32> {
        let [mut order, mut factors] =
            [(); 2].map(|()| Vec::with_capacity(self.largest as usize / 2));
        order.push(1);
        // These have no factor above the prime in hand, and their product with it is in range.
        factors.push(1);
        for prime in [2]
            .into_iter()
            .chain(self.primes[1..].iter().map(|prime| prime.value))
        {
            let most = self.largest / prime;
            factors.retain(|&factor| factor <= most);
            let mut done = 0;
            while let Some(&factor) = factors.get(done) {
                factors.extend(Some(factor * prime).filter(|&product| product <= most));
                done += 1;
            }
            factors.sort_unstable();
            order.extend(factors.iter().map(|factor| factor * prime));
        }
        order.reverse();
        order
    }
}
