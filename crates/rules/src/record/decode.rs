//! Bytes to text. [`read`](super::read) promises encodings that no one library call tells apart,
//! and `encoding_rs` would bring 130 KB of Chinese, Japanese and Korean tables into the page.

use unicode_bom::Bom;
use yore::code_pages::CP1252;

/// Reads UTF-16 or UTF-8 if that is what it is, and Windows-1252 otherwise. A byte-order mark
/// is left out.
///
/// ```
/// assert_eq!(oware_rules::record::decode(b"\xff\xfeF\0b\0"), "Fb");
/// ```
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    // With no mark, UTF-16 shows in the zero half of its first letter.
    let text = match (Bom::from(bytes), bytes) {
        (Bom::Utf16Le, _) | (_, [1..=0x7f, 0, ..]) => utf16(u16::from_le_bytes),
        (Bom::Utf16Be, _) | (_, [0, 1..=0x7f, ..]) => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| CP1252.decode(bytes).into(), String::from),
    };
    text.trim_start_matches('\u{feff}').into()
}
