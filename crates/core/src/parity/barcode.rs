//! The check digit of a shop's barcode (EAN and UPC).
//!
//! ```
//! use one_coin_core::parity::barcode::check_digit;
//!
//! assert_eq!(check_digit(&[9, 6, 3, 8, 5, 0, 7]), 4);
//! assert_eq!(check_digit(&[9, 7, 8, 0, 1, 4, 1, 0, 3, 6, 1, 4]), 4);
//! ```

/// How many digits a barcode has, with its check: EAN-8, UPC-A and EAN-13.
pub const LENGTHS: [usize; 3] = [8, 12, 13];

/// What each digit before the check adds to the sum, from the right. The one beside the check is tripled.
pub fn terms(digits: &[u8]) -> impl Iterator<Item = u32> {
    digits.iter().rev().zip([3, 1].into_iter().cycle()).map(|(&digit, weight)| u32::from(digit) * weight)
}

/// The sum of the digits before the check, with the last one and every second one before it tripled.
pub fn weighted_sum(digits: &[u8]) -> u32 {
    terms(digits).sum()
}

/// The digit that brings the weighted sum up to a multiple of ten.
pub fn check_digit(digits: &[u8]) -> u8 {
    ((10 - weighted_sum(digits) % 10) % 10) as u8
}

/// The stripes, dark or light, that each digit takes.
pub const DIGIT_STRIPES: u8 = 7;

/// Each digit's stripes in the left half. The right half swaps dark and light.
const LEFT: [u8; 10] =
    [0b0001101, 0b0011001, 0b0010011, 0b0111101, 0b0100011, 0b0110001, 0b0101111, 0b0111011, 0b0110111, 0b0001011];

/// The dark stripes that frame and halve a short barcode (EAN-8), of 67 stripes in all.
pub const GUARDS: [u8; 6] = [0, 2, 32, 34, 64, 66];

/// The first stripe of the digit at `place`, from 0 to 7, in a short barcode.
pub fn first_stripe(place: u8) -> u8 {
    place * DIGIT_STRIPES + if place < 4 { 3 } else { 8 }
}

/// The dark stripes of a short barcode that begins with `digits`, without its [`GUARDS`].
pub fn dark_stripes(digits: &[u8]) -> impl Iterator<Item = u8> {
    digits.iter().zip(0..8).flat_map(|(&digit, place)| {
        let left = LEFT[usize::from(digit % 10)];
        let pattern = if place < 4 { left } else { !left };
        let is_dark = move |stripe: &u8| pattern >> (DIGIT_STRIPES - 1 - stripe) & 1 == 1;
        (0..DIGIT_STRIPES).filter(is_dark).map(move |stripe| first_stripe(place) + stripe)
    })
}
