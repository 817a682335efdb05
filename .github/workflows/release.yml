name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: linux-x86_64, runner: ubuntu-22.04 }
          - { platform: linux-aarch64, runner: ubuntu-22.04-arm }
          - { platform: osx-aarch64, runner: macos-15 }
          - { platform: win-x86_64, runner: windows-2022 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: mvn -B --no-transfer-progress -Pdist -Dquick -DskipTests package
      - run: packaging/test/archive.sh "$RUNNER_TEMP/smoke"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: packaging/target/emendo-*-${{ matrix.platform }}.*
          if-no-files-found: error
          compression-level: 0

  publish:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum emendo-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes emendo-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
