fn main() {
    one_coin::bundles::teach();
}
