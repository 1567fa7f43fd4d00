//! A value in a link: its bytes and their checksum, in base 64.

use base64ct::{Base64UrlUnpadded, Encoding};
use rawzip::crc32;
use serde::{Serialize, de::DeserializeOwned};

/// A messenger may take a last `-` or `_` for punctuation, so a letter comes after it.
const END: char = 'x';
/// Room for a game of many thousand moves.
const LONGEST: usize = 8_000;

pub fn pack(value: &impl Serialize) -> String {
    let mut bytes = postcard::to_allocvec(value).unwrap_or_default();
    bytes.extend(crc32(&bytes).to_le_bytes());
    format!("{}{END}", Base64UrlUnpadded::encode_string(&bytes))
}

/// `None` if it was cut short or altered. Whatever a sentence has put after it is left out.
pub fn unpack<T: DeserializeOwned>(packed: &str) -> Option<T> {
    let is_outside = |it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it);
    let packed = packed.split(is_outside).next()?;
    let packed = packed.trim_end_matches(['-', '_']).strip_suffix(END);
    let bytes = Base64UrlUnpadded::decode_vec(packed.filter(|it| it.len() <= LONGEST)?).ok()?;
    let (bytes, sum) = bytes.split_last_chunk()?;
    postcard::from_bytes(bytes).ok().filter(|_| crc32(bytes).to_le_bytes() == *sum)
}
