name: Release

# A tag such as v0.2.0 makes every download, tests each one, and leaves them in a draft release for a person to publish.
on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  cross-build:
    strategy:
      matrix:
        download: [windows-x86_64, linux-x86_64, linux-arm64]
    runs-on: ubuntu-24.04
    # A Linux download needs a C library no older than the one that it was built with.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: scripts/test downloads
        env:
          PITSTONE_DOWNLOADS: ${{ matrix.download }}
          PITSTONE_STEP_SECONDS: 2400
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.download }}
          path: build/release

  on-windows:
    needs: cross-build
    runs-on: windows-2022
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: windows-x86_64
          path: build/release
      - run: npm ci
      - run: npm run test:downloads

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: scripts/release
      - run: npm ci
      - run: npm run test:downloads
      - uses: actions/upload-artifact@v4
        with:
          name: macos-arm64
          path: build/release
      - name: Build from source with Homebrew's libraries
        run: scripts/build && build/pitstone perft --game kalah --depth 6

  docker:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: docker compose --file docker/compose.yaml up --build --wait
      - run: curl --fail http://localhost:8080/readyz

  draft:
    if: github.ref_type == 'tag'
    needs: [cross-build, on-windows, macos, docker]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: '{linux,macos,windows}-*'
      - run: cat ./*/SHA256SUMS >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes 'See CHANGELOG.md.' ./*/pitstone-* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
