fn main() {
    one_coin::bundles::package(("coins", one_coin::coins::activities));
}
