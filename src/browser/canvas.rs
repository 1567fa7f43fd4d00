//! Paints a picture, and makes a PNG of it.

use oware_play::analysis::Ink;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, Path2d};

pub fn paint(
    canvas: &HtmlCanvasElement,
    inks: &[Ink],
    take_png: impl FnOnce(Blob) + 'static,
) -> Result<(), JsValue> {
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.set_text_align("center");
    pen.set_text_baseline("middle");
    for ink in inks {
        match ink {
            Ink::Path(path, filling, outline, width) => {
                let path = Path2d::new_with_path_string(path)?;
                pen.set_fill_style_str(filling);
                pen.set_stroke_style_str(outline);
                pen.set_line_width((*width).into());
                pen.fill_with_path_2d(&path);
                pen.stroke_with_path(&path);
            }
            Ink::Text(text, [x, y], height, colour) => {
                pen.set_font(&format!("700 {height}px Figtree, sans-serif"));
                pen.set_fill_style_str(colour);
                pen.fill_text(text, (*x).into(), (*y).into())?;
            }
        }
    }
    let done = Closure::once_into_js(move |png: Option<Blob>| png.map_or((), take_png));
    canvas.to_blob(done.unchecked_ref())
}
