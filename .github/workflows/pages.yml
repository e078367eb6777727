# Publishes dist/ on GitHub Pages. In the repository's settings, set the Pages source to GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - id: pages
        uses: actions/configure-pages@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/one-coin
            ~/.cargo/registry
            target
          key: pages-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/toolchain.sh') }}
      - run: rustup update stable
      - uses: mamba-org/setup-micromamba@v3
      - run: ./dev test
      - run: ./dev build
        env:
          ONE_COIN_HOME: ${{ steps.pages.outputs.base_url }}/
          ONE_COIN_SOURCE: ${{ github.server_url }}/${{ github.repository }}/tree/${{ github.sha }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
