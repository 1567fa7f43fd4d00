//! Things that enter and leave the page: files, links and the clipboard.

use js_sys::{Array, Object, Reflect, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, ClipboardItem, File, FileList, HtmlAnchorElement, Url};

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    BySheet,
    Copied,
    /// It failed, or the player thought better of it. A browser does not say which.
    Not,
}

/// Windows' sheet reports success as soon as it opens, so it is not used.
pub fn has_sheet() -> bool {
    has("share") && !window().navigator().user_agent().is_ok_and(|it| it.contains("Windows"))
}

/// By the system's share sheet, or else the clipboard. `text` goes before the link, and may be empty.
pub async fn share(text: &str, url: &str) -> Shared {
    if !has_sheet() {
        return copy(text, url).await;
    }
    let data = Object::new();
    _ = Reflect::set(&data, &"url".into(), &url.into());
    _ = Reflect::set(&data, &"text".into(), &text.into());
    let sheet = window().navigator().share_with_data(data.unchecked_ref());
    if JsFuture::from(sheet).await.is_ok() { Shared::BySheet } else { Shared::Not }
}

pub async fn copy(text: &str, url: &str) -> Shared {
    let write = || window().navigator().clipboard().write_text(format!("{text} {url}").trim());
    if has("clipboard") && JsFuture::from(write()).await.is_ok() {
        Shared::Copied
    } else {
        Shared::Not
    }
}

/// Plain HTTP has no sheet and no clipboard, and many desktops no sheet.
fn has(name: &str) -> bool {
    Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}

/// It starts at once, and then says whether it worked.
pub fn copy_picture(png: &Blob) -> impl Future<Output = bool> + use<> {
    let parts = Object::new();
    _ = Reflect::set(&parts, &"image/png".into(), png);
    // On plain HTTP there is no such class, and so no clipboard to ask.
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(parts.unchecked_ref());
    let written = item.map(|item| window().navigator().clipboard().write(&Array::of1(&item)));
    async move {
        let Ok(written) = written else { return false };
        JsFuture::from(written).await.is_ok()
    }
}

/// The whole address of a route's hash. A query in this page's own may identify the player.
pub fn address(hash: &str) -> String {
    let here = window().location();
    [here.origin(), here.pathname()].map(Result::unwrap_or_default).concat() + hash
}

/// With no type, Android and Safari would add `.txt` to its name.
pub fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(match name.rsplit('.').next() {
        Some("json") => "application/json",
        Some("zip") => "application/zip",
        _ => "application/octet-stream",
    });
    let parts = Array::of1(&Uint8Array::from(bytes));
    download_blob(name, &Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)
}

pub fn download_blob(name: &str, blob: &Blob) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(blob)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), std::time::Duration::from_secs(60));
    Ok(())
}

/// `None` if there are none.
pub fn files(list: Option<FileList>) -> Option<Vec<File>> {
    let list = list.filter(|list| list.length() > 0)?;
    (0..list.length()).map(|index| list.get(index)).collect()
}

/// Reads just enough of a file that is over `limit` for it to be refused.
pub async fn read(file: &File, limit: usize) -> Option<Vec<u8>> {
    let start = file.slice_with_i32_and_i32(0, limit as i32 + 1).ok()?;
    Some(Uint8Array::new(&JsFuture::from(start.array_buffer()).await.ok()?).to_vec())
}
