//! Class lists, and whose each hand-in is.

use std::collections::BTreeSet;

use one_coin_core::classroom::{Claim, ClassList, Doubt, Index, Origin, Pairing};

/// Rows are parted by lines, and cells by bars.
fn list(text: &str) -> ClassList {
    ClassList::from_rows(text.lines().map(|line| line.split('|').map(String::from).collect()).collect())
}

/// A typed name and a device, and then any sender and address.
fn claim(text: &str) -> Claim {
    let mut cells = text.split('|').map(String::from).chain(std::iter::repeat(String::new()));
    let [name, device, sender, address] = std::array::from_fn(|_| cells.next().unwrap());
    Claim { name, device: device.parse().unwrap_or(0), sender, address }
}

fn placed(rows: &str, claims: &[&str], pairings: &[Pairing]) -> Vec<(usize, Option<Doubt>)> {
    let claims = Vec::from_iter(claims.iter().map(|text| (claim(text), BTreeSet::from([1]))));
    let register = Index::new(&list(rows), pairings).register(&claims);
    register.placings.iter().map(|placing| (placing.person, placing.doubt)).collect()
}

#[test]
fn a_list_is_read_as_it_comes() {
    for (text, names, origin) in [
        ("Nora Quill\n\nIda Vance", "Nora Quill/Ida Vance", Origin::Plain),
        ("\u{feff}Name\nNora Quill\nIda Vance", "Nora Quill/Ida Vance", Origin::Plain),
        ("Nora|Quill|nq@example.org\nIda|Vance|iv@example.org", "Nora Quill/Ida Vance", Origin::Plain),
        ("007|9B|Nora Quill|Maths\n008|9B|Ida Vance|Art", "Nora Quill/Ida Vance", Origin::Plain),
        ("Klasse 9B\n\nNr.|Name|Vorname\n1|Quill|Nora\n2|Vance|Ida", "Quill Nora/Vance Ida", Origin::Plain),
        ("Nombre|Primer apellido|Segundo apellido\nAna|Díaz|Roth", "Ana Díaz Roth", Origin::Plain),
        ("Nora|Quill\nIda|Last\nBo|Chan", "Nora Quill/Ida Last/Bo Chan", Origin::Plain),
        ("nq@example.org\niv@example.org", "nq@example.org/iv@example.org", Origin::Plain),
        (
            "Student|ID|Section|Essay (4)\n|||Manual Posting\n    Points Possible|||10\nQuill, Nora|12|9B|7\nStudent, Test|99|9B|",
            "Quill, Nora",
            Origin::Canvas,
        ),
        ("LastName|FirstName|ID|SIS Login ID|Section\nQuill|Nora|12|nq|9B", "Quill Nora", Origin::Canvas),
        (
            "First name|Last name|ID number|Institution|Department|Email address\nNora|Quill||||nq@example.org",
            "Nora Quill",
            Origin::Moodle,
        ),
    ] {
        let list = list(text);
        let read = Vec::from_iter(list.pupils.iter().map(|pupil| pupil.name.as_str())).join("/");
        assert_eq!((read.as_str(), list.origin), (names, origin));
    }
}

#[test]
fn where_one_pupil_fits_they_are_matched() {
    for (listed, typed) in [
        ("Lee, Ann", "Ann Lee"),
        ("Lee, Ann", "annlee"),
        ("Quill, Nora J.", "Nora Quill"),
        ("Nora Quill", "Nora Q"),
        ("Nora Quill", "Nora Jane Quill"),
        ("Diaz-Roth, Ana", "Ana Díaz Roth"),
        ("Nguyễn, Linh", "Linh Nguyen"),
        ("O’Brien, Zoë", "zoe obrien"),
        ("Nora Quill", "Ninja|1|Quill Nora"),
        ("Nora Quill", "Ninja|1||nq@example.org"),
    ] {
        let rows = format!("Name|Email\nIda Vance|iv@example.org\n{listed}|nq@example.org");
        assert_eq!(placed(&rows, &[typed], &[]), [(1, None)], "{typed}");
    }
    assert_eq!(
        placed("", &["Ann Lee|1", "Lee Ann|1", "AnnLee|1", "Al|1"], &[]),
        [(0, None), (0, None), (0, None), (1, None)]
    );
    assert_eq!(placed("Ann\nAnn Lee", &["Ann|1", "Ann|2", "Ann Lee|3"], &[]), [(0, None), (0, None), (1, None)]);
    assert_eq!(placed("Sam Lee\nSam Ortiz", &["Sam|1", "Sam Ortiz|1"], &[]), [(1, None), (1, None)]);
    assert_eq!(placed("", &["Sam|1||a@example.org", "Sam|2||b@example.org"], &[]), [(0, None), (1, None)]);
}

#[test]
fn where_it_is_unclear_the_teacher_is_asked_and_the_answer_is_kept() {
    use Doubt::{Crossed, Several, Twins, TwoDevices, Unlisted};
    for (rows, claims, expected) in [
        ("Sam Ortiz\nSam Ortiz", ["Sam Ortiz|1", "Sam Ortiz|2"], [(0, Some(Twins)), (1, Some(Twins))]),
        ("Sam|a@example.org\nSam|b@example.org", ["Sam|1", "Sam|2"], [(2, Some(Several)), (3, Some(Several))]),
        ("Sam Lee\nSam Ortiz", ["Sam|1", "Sam|2"], [(2, Some(Several)), (3, Some(Several))]),
        ("Sam\nIda", ["Sam Lee|1", "Sam Ortiz|2"], [(2, Some(Several)), (3, Some(Several))]),
        ("Nora Quill\nIda Vance", ["Nora Qill|1", "Pupil|2"], [(2, Some(Unlisted)), (3, Some(Unlisted))]),
        ("Nora Quill\nIda Vance", ["Nora Quill|1", "Nora Quill|1|Ida Vance"], [(0, None), (1, Some(Crossed))]),
        ("", ["Sam|1", "Sam|2"], [(0, None), (0, Some(TwoDevices))]),
    ] {
        assert_eq!(placed(rows, &claims, &[]), expected, "{rows}");
        let apart = Pairing { claim: claim(claims[1]), person: claim(claims[1]).own_key() };
        let after = placed(rows, &claims, &[apart]);
        assert!(after[1].1.is_none() && after[1].0 != after[0].0, "{rows}");
    }

    let rows = "Sam|a@example.org\nSam|b@example.org";
    let second = Index::new(&list(rows), &[]).register(&[]).people.remove(1).key;
    let answer = [Pairing { claim: claim("Sam|7"), person: second }];
    assert_eq!(placed(rows, &["sam|7"], &answer), [(1, None)]);
    assert_eq!(placed("Sam|b@example.org\nAl|c@example.org\nSam|a@example.org", &["Sam|7"], &answer), [(0, None)]);
}
