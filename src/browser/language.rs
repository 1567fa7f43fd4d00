//! The catalogue that `site/start.js` has fetched, with the browser's own plurals, lists and dates.

use std::cell::OnceCell;

use js_sys::{Array, Date, Function, Intl, JSON, JsString, Object, Reflect, RegExp};
use oware_play::{
    Day,
    words::{DateStyle, Grammar, Joiner},
};
use wasm_bindgen::{JsCast, JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type ListFormat;
    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(locales: &Array, options: &Object) -> ListFormat;
    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> String;

    /// Fetches a language, or else the browser's. [`CHANGE`] follows, whether or not it came.
    #[wasm_bindgen(js_name = owareSpeak)]
    pub fn fetch(code: Option<String>);
    /// Each language's code, then its name in itself.
    #[wasm_bindgen(js_name = owareLanguages)]
    pub fn all() -> Vec<String>;
}

/// The window's event for new words.
pub const CHANGE: &str = "oware-words";

const DATE_OPTIONS: [&str; 4] = [
    r#""weekday":"long","day":"numeric","month":"long""#,
    r#""day":"numeric","month":"long","year":"numeric""#,
    r#""month":"long","year":"numeric""#,
    r#""weekday":"short""#,
];

pub struct Catalogue {
    entries: JsValue,
    locales: Array,
    plurals: Intl::PluralRules,
    numbers: Function,
    // Each of these takes milliseconds to make, and a game may need none.
    lists: [OnceCell<ListFormat>; 2],
    dates: [OnceCell<Function>; 4],
}

impl Catalogue {
    pub fn fetched() -> Catalogue {
        let entries = Reflect::get(&js_sys::global(), &"owareWords".into()).unwrap_or_default();
        let locales = Array::of1(&Reflect::get(&entries, &"locale".into()).unwrap_or_default());
        Catalogue {
            plurals: Intl::PluralRules::new(&locales, &Object::new()),
            numbers: Intl::NumberFormat::new(&locales, &Object::new()).format(),
            entries,
            locales,
            lists: Default::default(),
            dates: Default::default(),
        }
    }

    pub fn code(&self) -> String {
        self.entry("code").unwrap_or_default()
    }

    /// Whether it is here in the place of one that did not load.
    pub fn is_stand_in(&self) -> bool {
        self.entry("wanted") != self.entry("code")
    }
}

impl Grammar for Catalogue {
    fn entry(&self, key: &str) -> Option<String> {
        Reflect::get(&self.entries, &key.into()).ok()?.as_string()
    }

    fn plural(&self, number: usize) -> String {
        self.plurals.select(number as f64).into()
    }

    fn number(&self, number: usize) -> String {
        format(&self.numbers, &(number as f64).into())
    }

    fn list(&self, items: &[String], joiner: Joiner) -> String {
        let kind = if joiner == Joiner::Or { r#""type":"disjunction""# } else { "" };
        let lists = self.lists[joiner as usize]
            .get_or_init(|| ListFormat::new(&self.locales, &options(kind)));
        lists.format(&items.iter().map(JsValue::from).collect())
    }

    fn date(&self, day: Day, style: DateStyle) -> String {
        let dates = self.dates[style as usize].get_or_init(|| {
            let fields = format!(r#""timeZone":"UTC",{}"#, DATE_OPTIONS[style as usize]);
            Intl::DateTimeFormat::new(&self.locales, &options(&fields)).format()
        });
        format(dates, &Date::new(&(f64::from(day.0) * 86_400_000.0).into()))
    }

    fn plain(&self, text: &str) -> String {
        let apart = JsString::from(text).to_lower_case().normalize("NFD");
        apart.replace_by_pattern(&RegExp::new(r"\p{M}", "gu"), "").into()
    }
}

fn options(fields: &str) -> Object {
    JSON::parse(&format!("{{{fields}}}")).unwrap_or_default().unchecked_into()
}

/// Empty for a value that is out of range, such as an edited save's date.
fn format(formatter: &Function, value: &JsValue) -> String {
    formatter
        .call1(&JsValue::NULL, value)
        .ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}
