//! Rewrites the CSS that our oldest browsers lack. `old-browsers.css` has the stand-ins.

use regex_lite::{Captures, Regex};

fn replaced(sheet: &str, pattern: &str, rewrite: impl Fn(&Captures) -> String) -> String {
    Regex::new(pattern).expect("the patterns are constant").replace_all(sheet, rewrite).into()
}

/// A browser drops a whole rule for one selector that it doesn't know, so each new one gets a rule of its own.
fn parted(selectors: &str, declarations: &str) -> String {
    let mut depth = 0;
    let is_parting = |mark| {
        depth += i32::from(mark == '(') - i32::from(mark == ')');
        depth == 0 && mark == ','
    };
    let (new, old): (Vec<_>, Vec<_>) = selectors.split(is_parting).partition(|selector| selector.contains(":has("));
    let groups = new.into_iter().map(String::from).chain((!old.is_empty()).then(|| old.join(",")));
    groups.map(|group| format!("{group}{{{declarations}}}")).collect()
}

pub fn lowered(sheet: &str) -> String {
    let sheet = replaced(sheet, r"([^{}]*:has\([^{}]*)\{([^{}]*)\}", |rule| parted(&rule[1], &rule[2]));
    let sheet = replaced(&sheet, r"([{; ])((?:mask|print-color-adjust|appearance):[^;}]*)", |found| {
        format!("{}-webkit-{1};{1}", &found[1], &found[2])
    });
    // The stand-in itself needs the real unit.
    if sheet.contains("--cq:") {
        sheet
    } else {
        replaced(&sheet, r"(-?[\d.]+)cq[wi]\b", |size| format!("calc({}*var(--cq))", &size[1]))
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn nothing_old_goes_down_with_something_new() {
        let lowered = super::lowered(".a:is(b, c),.d:has(e, f),.g{top:-1.5cqw;mask:none}");
        let rule = "{top:calc(-1.5*var(--cq));-webkit-mask:none;mask:none}";
        assert_eq!(lowered, format!(".d:has(e, f){rule}.a:is(b, c),.g{rule}"));
    }
}
