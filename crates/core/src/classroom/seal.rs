//! Codes that only the teacher can open: libsodium's sealed boxes, from the `crypto_box` crate.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::classroom::letters;
use blake2::{Blake2b512, Digest};
use crypto_box::aead::rand_core::{self, CryptoRng, RngCore};
use crypto_box::{PublicKey, SecretKey};

use super::checksum::fingerprint;

const OPENING: &str = "OC1KEY-";
/// Of the secret and its check, in base 32.
const KEY_CHARS: usize = 58;

/// The public half of a [`Key`], which a quiz's link carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock(pub(super) [u8; 32]);

/// The teacher's secret, which opens the codes of quizzes whose marks are hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key([u8; 32]);

/// Gives a box its one-time secret from a hash, so that a receipt shows the same code each time.
struct Hashed(Blake2b512);

impl RngCore for Hashed {
    fn next_u32(&mut self) -> u32 {
        rand_core::impls::next_u32_via_fill(self)
    }

    fn next_u64(&mut self) -> u64 {
        rand_core::impls::next_u64_via_fill(self)
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(32) {
            self.0.update([0]);
            chunk.copy_from_slice(&self.0.clone().finalize()[..chunk.len()]);
        }
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), rand_core::Error> {
        self.fill_bytes(bytes);
        Ok(())
    }
}

impl CryptoRng for Hashed {}

/// With a check, so that a link which has lost a letter can't seal a class's work to no key at all.
fn write(bytes: &[u8; 32]) -> String {
    letters::encode(&[&bytes[..], &fingerprint(bytes).to_le_bytes()].concat())
}

fn read(text: &str) -> Option<[u8; 32]> {
    let bytes = *letters::decode(&text.to_ascii_uppercase())?.first_chunk()?;
    write(&bytes).eq_ignore_ascii_case(text).then_some(bytes)
}

impl Lock {
    pub(super) fn read(text: &str) -> Option<Self> {
        read(text).map(Self)
    }

    pub(super) fn text(&self) -> String {
        write(&self.0)
    }

    /// `salt` is random, and stays on the pupil's device.
    pub(super) fn seal(&self, contents: &[u8], salt: &[u8; 16]) -> Vec<u8> {
        let chance = &mut Hashed(Blake2b512::new().chain_update(salt).chain_update(contents));
        PublicKey::from(self.0).seal(chance, contents).unwrap_or_default()
    }
}

impl Key {
    /// `secret` must be random.
    pub fn new(secret: [u8; 32]) -> Self {
        Self(secret)
    }

    /// What goes into a link.
    pub fn lock(&self) -> Lock {
        Lock(SecretKey::from(self.0).public_key().to_bytes())
    }

    /// The form in which a teacher keeps it.
    pub fn text(&self) -> String {
        format!("{OPENING}{}", write(&self.0))
    }

    /// Each key in `text`, or `None` for one that is damaged.
    pub fn find_all(text: &str) -> Vec<Option<Self>> {
        let key = |rest: &str| {
            let letters = String::from_iter(rest.chars().filter(char::is_ascii_alphanumeric).take(KEY_CHARS));
            read(&letters).map(Self)
        };
        text.to_ascii_uppercase().split(OPENING).skip(1).map(key).collect()
    }

    pub(super) fn unseal(&self, sealed: &[u8]) -> Option<Vec<u8>> {
        SecretKey::from(self.0).unseal(sealed).ok()
    }
}
