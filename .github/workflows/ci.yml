# Runs the parts of `.ci/run`, which installs whatever else it needs. Parts that share a build share a job.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  ci:
    name: ${{ matrix.parts }}
    runs-on: ubuntu-24.04
    # The script installs Debian's packages, such as Chromium. The instruction counts in docs/performance.md are this compiler's.
    container: rust:1.95-bookworm
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        parts:
          - test manual fuzz ray
          - lint features api
          - platforms counts
          - c csharp python web languages
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/setup-dotnet@v4
        with:
          dotnet-version: 8.0.x
      - run: .ci/run ${{ matrix.parts }}
