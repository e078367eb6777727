fn main() {
    one_coin::bundles::package(("moves", one_coin::moves::activities));
}
