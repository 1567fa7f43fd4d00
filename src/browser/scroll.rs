//! Back returns to the same place in a screen. The browser cannot see to that, because it scrolls
//! before the screen has been drawn.

use leptos::prelude::*;
use web_sys::{Element, ScrollRestoration};

/// How far each address was scrolled when it was last left.
#[derive(Clone, Copy)]
pub struct Places(StoredValue<Vec<(String, i32)>>);

impl Default for Places {
    fn default() -> Places {
        _ = window().history().and_then(|it| it.set_scroll_restoration(ScrollRestoration::Manual));
        has_been_here();
        Places(StoredValue::new(Vec::new()))
    }
}

impl Places {
    pub fn travel(self, from: String, to: &str) {
        let Some(scroller) = scroller() else { return };
        let mut places = self.0.write_value();
        places.retain(|(hash, _)| *hash != from);
        places.extend(Some((from, scroller.scroll_top())).filter(|&(_, top)| top > 0));
        scroller.set_scroll_top(0);
        let is_return = has_been_here();
        if let Some(&(_, top)) = places.iter().find(|(hash, _)| is_return && hash == to) {
            request_animation_frame(move || scroller.set_scroll_top(top));
        }
    }
}

/// Marks this entry of the history, and says whether it was marked already.
fn has_been_here() -> bool {
    window().history().is_ok_and(|history| {
        let is_marked = history.state().is_ok_and(|state| state.is_truthy());
        _ = history.replace_state(&true.into(), "");
        is_marked
    })
}

fn scroller() -> Option<Element> {
    let root = document().document_element()?;
    if root.has_attribute("data-framed") { document().body().map(Into::into) } else { Some(root) }
}
