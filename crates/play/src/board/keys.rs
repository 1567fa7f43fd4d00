/// The digit or small Latin letter that a key press stands for, from a keyboard event's `key` and
/// `code`. AZERTY has signs on its digit keys and Cyrillic has no Latin letters, so those keys go
/// by their place.
pub fn shortcut(key: &str, code: &str) -> Option<char> {
    let typed: Option<char> = key.parse().ok();
    let by_place = match typed? {
        typed if typed.is_ascii_alphanumeric() => return Some(typed.to_ascii_lowercase()),
        typed if typed.is_ascii() => code.strip_prefix("Digit"),
        _ => code.strip_prefix("Digit").or(code.strip_prefix("Key")),
    };
    by_place?.parse().ok().as_ref().map(char::to_ascii_lowercase)
}
