//! The page's wasm is split here: a match needs only the first part, and the rest follows it.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};
use oware_web::{ALL, Screens, Shell};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::SplitLoaderError;

/// It is smaller than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const RETRY: Duration = Duration::from_secs(3);

#[wasm_bindgen]
extern "C" {
    /// From `site/start.js`. It adds the rest of the styles.
    #[wasm_bindgen(js_name = owareAddStyles)]
    fn add_styles() -> js_sys::Promise;
}

fn main() {
    console_error_panic_hook::set_once();
    mount_to_body(|| {
        let (screens, lacks_screens) = (RwSignal::new(None), Trigger::new());
        set_timeout(move || load(screens, lacks_screens), Duration::ZERO);
        view! { <Shell screens lacks_screens /> }
    });
}

#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(screens, fallible)]
fn all_screens() -> Result<Screens, SplitLoaderError> {
    Ok(ALL)
}

/// `make dev` does not wait for splitting.
#[cfg(debug_assertions)]
async fn all_screens() -> Result<Screens, SplitLoaderError> {
    Ok(ALL)
}

fn load(screens: RwSignal<Option<Screens>>, failed: Trigger) {
    spawn_local(async move {
        let styles = JsFuture::from(add_styles());
        match (all_screens().await, styles.await) {
            (Ok(loaded), Ok(_)) => screens.set(Some(loaded)),
            _ => {
                failed.notify();
                set_timeout(move || load(screens, failed), RETRY);
            }
        }
    });
}
