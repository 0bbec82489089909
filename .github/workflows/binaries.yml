name: Binaries

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-22.04, program: esep }
          - { name: macos-arm64, runner: macos-latest, program: esep }
          - { name: windows-x86_64, runner: windows-latest, program: esep.exe }
    defaults:
      run:
        shell: bash
    env:
      NAME: esep-${{ matrix.name }}
      PROGRAM: ${{ matrix.program }}
    steps:
      - uses: actions/checkout@v4
      - name: Install the oldest Rust that esep supports
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
          rustup toolchain install "$version" --profile minimal
          rustup default "$version"
      - run: cargo build --locked --release
      - name: Try it away from the checkout
        run: |
          esep=$PWD/target/release/$PROGRAM
          cd "$RUNNER_TEMP"
          "$esep" build
          "$esep" build
          "$esep" new mine
          "$esep" check mine
          "$esep" worksheet nim --variants 2
      - name: Pack it with the licences and the manual
        run: |
          mkdir "$NAME" packed
          cp -r "target/release/$PROGRAM" README.md LICENSE-* templates/site/fonts/*-OFL.txt docs "$NAME"
          if [[ $RUNNER_OS == Windows ]]; then 7z a "packed/$NAME.zip" "$NAME"; else tar -czf "packed/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.NAME }}
          path: packed/
          if-no-files-found: error
