//! Seeded draws that are the same on every machine and in every release.
//!
//! ```
//! use one_coin_core::rng::Rng;
//!
//! let die = Rng::new(9, 0).below(6);
//! assert_eq!(die, Rng::new(9, 0).below(6));
//! ```

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// The PCG XSH RR 64/32 generator. Shared links and printed sheets depend on its exact output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg32);

impl Default for Rng {
    fn default() -> Self {
        Self::new(0, 0)
    }
}

impl Rng {
    /// Starts the sequence `stream` of `seed`. Give each problem or sheet a stream of its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// The next 32 bits.
    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A number from 0 to `bound - 1`, each as likely as the others. A bound of 0 gives 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        let bound = bound.max(1);
        let biased_draws = bound.wrapping_neg() % bound;
        loop {
            let draw = self.next_u32();
            if draw >= biased_draws {
                return draw % bound;
            }
        }
    }

    /// A fair coin toss.
    pub fn toss(&mut self) -> bool {
        self.below(2) == 1
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Rng;

    #[test]
    fn matches_the_reference_pcg32_output() {
        let mut rng = Rng::new(42, 54);
        let draws = [(); 4].map(|()| rng.next_u32());
        assert_eq!(draws, [0xa15c_02b7, 0x7b47_f409, 0xba1d_3330, 0x83d2_f293]);
    }

    #[test]
    fn bounded_draws_are_remainders_of_the_reference_output() {
        let mut rng = Rng::new(42, 54);
        assert_eq!([64, 16, 256].map(|bound| rng.below(bound)), [0x37, 9, 0x30]);
        assert_eq!(rng.below(0), 0);
    }
}
