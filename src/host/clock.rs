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
    let now = js_sys::Date::new_0();
    let two_digits = |number: u32| [number / 10, number % 10].map(|digit| digit.to_string()).concat();
    format!("{}-{}-{}", now.get_full_year(), two_digits(now.get_month() + 1), two_digits(now.get_date()))
}

/// The learner's date, in days since 1970.
pub fn day() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}
