name: Tools
description: Node.js and Rust, with their caches. The npm scripts install the rest.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    - uses: dtolnay/rust-toolchain@master
      with:
        toolchain: "1.95"
        components: clippy, rustfmt
    - uses: Swatinem/rust-cache@v2
