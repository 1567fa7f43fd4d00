//! Speaks to screen readers, through the log in `index.html`.

use leptos::prelude::document;

/// Enough to read back through the last few turns.
const LINES: u32 = 12;

/// Each line is a new element, because a live region does not repeat text that stays the same.
pub fn announce(text: &str) {
    let (Some(log), Ok(line)) =
        (document().get_element_by_id("announcer"), document().create_element("p"))
    else {
        return;
    };
    line.set_text_content(Some(&text.replace('`', "")));
    _ = log.append_child(&line);
    if let Some(oldest) = log.first_element_child().filter(|_| log.child_element_count() > LINES) {
        oldest.remove();
    }
}
