use one_coin::catalogue::Catalogue;

fn main() {
    Catalogue::from_json(&one_coin::host::loader::catalogue()).install();
    one_coin::classroom::runner::start();
}
