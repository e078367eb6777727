//! The saved forms of values that have rules to keep. Reading one checks it.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::coins::{Board, Size};
use crate::parity::{Grid, Shape};

macro_rules! stored_as {
    ($value:ty, $form:ty, $write:expr, $read:expr) => {
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $form = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($form) -> Option<Self> = $read;
                read(<$form>::deserialize(deserializer)?).ok_or_else(|| Error::custom("out of range"))
            }
        }
    };
}

stored_as!(Size, u32, |size| size.squares(), Size::new);
stored_as!(Board, (Size, Vec<u32>), |board| (board.size(), board.words().into()), |(size, words)| Some(
    Board::from_words(size, &words)
));

stored_as!(Shape, (u8, u8), |shape| (shape.rows(), shape.columns()), |(rows, columns)| Shape::new(
    rows.into(),
    columns.into()
));
stored_as!(Grid, Vec<u32>, Grid::words, |words| Grid::from_words(&words));
