//! Time and chance.

use gloo_timers::callback::Timeout;

pub fn after(milliseconds: u32, then: Box<dyn FnOnce()>) {
    Timeout::new(milliseconds, then).forget();
}

/// A number that differs on each visit.
pub fn chance() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// The learner's date, as 2031-01-31.
pub fn today() -> String {
    date_at(now())
}

/// The learner's date, in days since 1970.
pub fn day() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}

/// In seconds since 1970. It is 0 outside a browser.
pub fn now() -> u32 {
    if super::IS_BROWSER { (js_sys::Date::now() / 1000.0) as u32 } else { 0 }
}

/// The day here at that time, as 2031-01-31. It is empty outside a browser.
pub fn date_at(time: u32) -> String {
    let text = || {
        let date = js_sys::Date::new(&(f64::from(time) * 1000.0).into());
        let two_digits = |number: u32| [number / 10, number % 10].map(|digit| digit.to_string()).concat();
        format!("{}-{}-{}", date.get_full_year(), two_digits(date.get_month() + 1), two_digits(date.get_date()))
    };
    if super::IS_BROWSER { text() } else { String::new() }
}

/// Bytes that nobody can guess. They are all 0 outside a browser.
pub fn secret<const LENGTH: usize>() -> [u8; LENGTH] {
    let mut bytes = [0; LENGTH];
    if super::IS_BROWSER {
        fill(&mut bytes);
    }
    bytes
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill(bytes: &mut [u8]);
}

/// A day that is given as 2031-01-31, as the page's language writes it.
pub fn day_in_words(day: &str) -> String {
    if !super::IS_BROWSER {
        return day.into();
    }
    let style = js_sys::Object::new();
    js_sys::Reflect::set(&style, &"dateStyle".into(), &"full".into()).ok();
    js_sys::Date::new(&[day, "T12:00"].concat().into())
        .to_locale_date_string(&t!("assignment.door.dates").plain(), &style)
        .into()
}
