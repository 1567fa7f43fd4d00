//! A tree of moves in an address, as the `tree` field: brief OGN, in base 64 so that no messenger
//! can spoil it.

use base64ct::{Base64UrlUnpadded, Encoding};
use oware_rules::tree::Tree;

use crate::route::{field, split};

/// The longest link that is offered for sharing.
pub const LONGEST_LINK: usize = 8_000;
/// The longest that every common messenger sends whole. It is Discord's limit.
pub const MESSENGER_LINK: usize = 2_000;
/// Every browser's address holds this much.
const LONGEST_ADDRESS: usize = 60_000;
/// Without it, a link that was cut short between two moves would pass for a shorter one.
const END: &str = "\n*";

pub(crate) fn pack(tree: &Tree) -> String {
    Base64UrlUnpadded::encode_string(format!("{tree:#}{END}").as_bytes())
}

/// `None` if an address has no tree, or a spoilt one.
pub(crate) fn unpack(hash: &str) -> Option<Tree> {
    let packed = field(split(hash).1, "tree").filter(|it| it.len() <= LONGEST_ADDRESS)?;
    let text = String::from_utf8(Base64UrlUnpadded::decode_vec(packed).ok()?).ok()?;
    text.strip_suffix(END)?.parse().ok()
}

/// Whether an address has a tree that was cut short or altered.
pub fn is_spoilt(hash: &str) -> bool {
    hash.contains("tree=") && unpack(hash).is_none()
}

/// An address with one more field.
pub(crate) fn with(hash: String, field: Option<String>) -> String {
    match field {
        Some(field) => format!("{hash}{}{field}", if hash.contains('?') { '&' } else { '?' }),
        None => hash,
    }
}
