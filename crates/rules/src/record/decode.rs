//! Bytes to text. A full encoding library would outweigh the rest of the page.

/// Where Windows-1252 differs from Latin-1: bytes 0x80 to 0x9f.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Reads UTF-16 or UTF-8 if that is what it is, and Windows-1252 otherwise.
pub fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        String::from_utf16_lossy(&units)
    };
    let windows = |&byte: &u8| {
        let special = byte.checked_sub(0x80).and_then(|at| WINDOWS_1252.chars().nth(at.into()));
        special.unwrap_or(byte.into())
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => {
            str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows).collect(), String::from)
        }
    }
    // Marks and spaces of no width, and the end-of-file byte of old Windows programs.
    .replace(['\u{feff}', '\u{200b}', '\u{1a}'], "")
}
