fn main() {
    one_coin::bundles::all();
}
