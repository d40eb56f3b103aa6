name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's packages, and Ubuntu has Chromium only as a snap.
    container: python:${{ matrix.python }}-bookworm
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"]  # the oldest and the newest supported
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - run: docker build --tag mastermind .
      - run: echo RGBY | docker run --rm --interactive mastermind play
      - run: DISCORD_TOKEN=unused docker compose config --quiet
