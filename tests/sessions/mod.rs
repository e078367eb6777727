//! Every activity's reducer and view, run natively through the controls that the view offers.
//! These are the library's own unit tests, since only those can list the offers.

mod assigned;
mod classroom;
mod example;
mod faults;
mod markbook;
mod random_actions;
mod tab;
mod wording;
