name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build runs only where glibc is as new as the builder's. The container
          # holds that at 2.35, whichever runners GitHub retires.
          - { os: ubuntu-latest, container: "ubuntu:22.04", app: saltdeck/saltdeck }
          - { os: windows-latest, app: Saltdeck/Saltdeck.exe }
          - { os: macos-latest, app: Saltdeck.app/Contents/MacOS/Saltdeck }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    env:
      SDL_VIDEODRIVER: dummy
    steps:
      # setup-python's builds are for the runner's glibc. uv fetches one that suits the container.
      - name: Tools for the container
        if: matrix.container
        run: |
          apt-get update -qq
          apt-get install -y -qq --no-install-recommends binutils ca-certificates git python3-pip
          python3 -m pip install "uv>=0.8,<1"
          echo "LANG=C.UTF-8" >> "$GITHUB_ENV"
      - uses: actions/checkout@v5
      - if: ${{ !matrix.container }}
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: ${{ !matrix.container }}
        run: python -m pip install "uv>=0.8,<1"
      - run: uv sync --python 3.11
      - name: The tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(uv version --short)"
      - run: uv run pytest
      - run: uv run .packaging/archive.py
      - name: Self-test, from another folder
        env:
          APP: ${{ matrix.app }}
        run: cd "$RUNNER_TEMP" && "$GITHUB_WORKSPACE/dist/$APP" --self-test
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/Saltdeck-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: archives
          merge-multiple: true
      - name: Attach all three to the release
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" archives/* --clobber
