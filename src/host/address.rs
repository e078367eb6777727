//! The page's address.

use wasm_bindgen::prelude::*;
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

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = history, js_name = replaceState)]
    fn replace_address(state: JsValue, title: &str, address: &str) -> Result<(), JsValue>;
}

/// Drops the parameters `names` from the query and adds `params`, with no new entry in the history.
pub fn replace_params(names: &[&str], params: &[(&str, String)]) {
    let location = dom::window().location();
    let Ok(query) = UrlSearchParams::new_with_str(&location.search().unwrap_or_default()) else { return };
    names.iter().for_each(|name| query.delete(name));
    params.iter().for_each(|(name, value)| query.append(name, value));
    let address = format!("?{}{}", String::from(query.to_string()), location.hash().unwrap_or_default());
    // A sandbox may refuse, and the page works all the same.
    replace_address(JsValue::NULL, "", &address).ok();
}
