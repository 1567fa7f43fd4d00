//! Things that enter and leave the page: files, links and the clipboard.

use js_sys::{Array, Object, Reflect, Uint8Array};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardItem, File, FileList, HtmlAnchorElement, Url};

pub enum Shared {
    BySheet,
    /// The player closed the system's share sheet.
    Cancelled,
    Copied,
    /// The player will have to copy the link by hand.
    Not,
}

/// `text` goes before the link, and may be empty.
pub async fn share(text: &str, url: &str) -> Shared {
    let navigator = window().navigator();
    // Both are missing on plain HTTP, and the sheet on many desktops.
    let has =
        |name: &str| Reflect::get(&navigator, &name.into()).is_ok_and(|value| value.is_truthy());
    if has("share") {
        let data = Object::new();
        _ = Reflect::set(&data, &"url".into(), &url.into());
        _ = Reflect::set(&data, &"text".into(), &text.into());
        let refusal = JsFuture::from(navigator.share_with_data(data.unchecked_ref())).await.err();
        let name = refusal.and_then(|error| Reflect::get(&error, &"name".into()).ok());
        match name {
            None => return Shared::BySheet,
            Some(name) if name == "AbortError" => return Shared::Cancelled,
            Some(_) => {}
        }
    }
    let whole = format!("{text} {url}");
    if has("clipboard")
        && JsFuture::from(navigator.clipboard().write_text(whole.trim())).await.is_ok()
    {
        return Shared::Copied;
    }
    Shared::Not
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

/// The whole address of a route's hash.
pub fn address(hash: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}{hash}", here.split('#').next().unwrap_or_default())
}

pub fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let blob = Blob::new_with_u8_array_sequence(&Array::of1(&Uint8Array::from(bytes)))?;
    download_blob(name, &blob)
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
