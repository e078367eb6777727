//! The page's address.

use web_sys::UrlSearchParams;

use super::{IS_BROWSER, dom};

/// The value of one of the query's parameters.
pub fn param(name: &str) -> Option<String> {
    UrlSearchParams::new_with_str(&dom::window().location().search().ok()?).ok()?.get(name)
}

/// The address of this page, with no query or fragment. It is empty while prerendering.
pub fn page() -> String {
    let address = if IS_BROWSER { dom::window().location().href().unwrap_or_default() } else { String::new() };
    address.split(['?', '#']).next().unwrap_or_default().into()
}
