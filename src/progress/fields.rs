//! Reads a struct from postcard a field at a time. A field that the bytes stop short of is zero, `false`, `None`,
//! empty or its first variant. One that they stop inside is an error.

use postcard::{Error, Result};
use serde::de::{DeserializeSeed, Deserializer, SeqAccess, Visitor};

/// How postcard writes each of those values.
const ABSENT: &[u8] = &[0];

/// What is left to read.
pub struct Fields<'de>(pub &'de [u8]);

macro_rules! read_whole {
    ($($method:ident($($name:ident: $kind:ty),*)),*) => {$(
        fn $method<V: Visitor<'de>>(self, $($name: $kind,)* visitor: V) -> Result<V::Value> {
            let mut field = postcard::Deserializer::from_bytes(if self.0.is_empty() { ABSENT } else { self.0 });
            let value = field.$method($($name,)* visitor)?;
            self.0 = field.finalize()?;
            Ok(value)
        }
    )*};
}

type Names = &'static [&'static str];

impl<'de> Deserializer<'de> for &mut Fields<'de> {
    type Error = Error;

    read_whole! {
        deserialize_any(), deserialize_bool(), deserialize_u8(), deserialize_u16(), deserialize_u32(), deserialize_u64(),
        deserialize_string(), deserialize_option(), deserialize_seq(), deserialize_unit(),
        deserialize_unit_struct(name: &'static str), deserialize_enum(name: &'static str, variants: Names),
        deserialize_i8(), deserialize_i16(), deserialize_i32(), deserialize_i64(), deserialize_f32(), deserialize_f64(),
        deserialize_char(), deserialize_str(), deserialize_bytes(), deserialize_byte_buf(), deserialize_map(),
        deserialize_identifier(), deserialize_ignored_any()
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: Names, visitor: V) -> Result<V::Value> {
        visitor.visit_seq(self)
    }
}

impl<'de> SeqAccess<'de> for Fields<'de> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        seed.deserialize(self).map(Some)
    }
}
