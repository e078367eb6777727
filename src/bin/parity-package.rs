fn main() {
    one_coin::bundles::package(("parity", one_coin::parity::activities));
}
