use one_coin::activities::{CLASS, TEACH};
use one_coin::catalogue::Catalogue;
use one_coin::shell::{self, Page};

/// The builder and the class view both hold every lesson's rules, so they share a bundle.
static BOTH: Page = Page::new("teach", || [(TEACH.activities)(), (CLASS.activities)()].concat());

fn main() {
    Catalogue::from_json(&one_coin::host::loader::catalogue()).install();
    shell::start(&BOTH);
}
