# Tests on three systems, and builds what people download. `.ci/run` is the fuller gate: it adds the conformance lists,
# which are not in the repository, and the tests in Firefox, WebKit and an old Chromium.
name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: ["22"]
        include:
          - os: ubuntu-latest
            node: "20.19"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test
        env:
          THOROUGH: 1

  check:
    strategy:
      fail-fast: false
      matrix:
        suite: [browser, cluster, package]
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
          cache: npm
      - run: npm ci
      - name: Install the fonts that the layout tests measure, and nginx
        if: matrix.suite == 'browser'
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-color-emoji nginx-light
          echo "CHROMIUM=$(command -v google-chrome)" >>"$GITHUB_ENV"
      - name: Install PostgreSQL and Redis
        if: matrix.suite == 'cluster'
        run: sh .ci/services
      - name: Lint, and check types and imports
        if: matrix.suite == 'package'
        run: npm run lint && npm run typecheck && npm run check:imports
      - run: npm run test:${{ matrix.suite }}

  download:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
          cache: npm
      - run: npm run bundle
      - name: Unpack it, start it, and make a room
        env:
          WORDNIGHT_HOST: 127.0.0.1
        run: |
          mkdir "a host's downloads" && cd "a host's downloads"
          case $RUNNER_OS in
            Linux) tar -xzf ../release/*.tar.gz ;;
            *) unzip -q ../release/*.zip ;;
          esac
          cd Wordnight
          trap 'cat ../window.txt' EXIT
          launcher=$(echo ./Start*)
          "$launcher" </dev/null >../window.txt 2>&1 &
          curl --fail --retry 30 --retry-delay 1 --retry-connrefused http://127.0.0.1:3000/healthz
          curl --fail --header 'content-type: application/json' --data '{"game":"worsch"}' http://127.0.0.1:3000/api/rooms
      # As it is: inside a second zip, a host would have to unpack it twice.
      - uses: actions/upload-artifact@v7
        with:
          path: release/wordnight-*
          archive: false
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
          cache: npm
      - run: npm ci
      - run: node dist/cli/main.js site "$RUNNER_TEMP/site"
      - uses: actions/upload-artifact@v7
        with:
          name: wordnight-site
          path: ${{ runner.temp }}/site
          include-hidden-files: true
          if-no-files-found: error

  container:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - run: docker build --tag wordnight .
      - name: Start it, and wait until it is healthy
        run: |
          docker run --detach --name wordnight --health-interval 2s wordnight
          trap 'docker logs wordnight' EXIT
          timeout 60 sh -c 'until docker inspect --format "{{.State.Health.Status}}" wordnight | grep -qx healthy; do sleep 1; done'
          test "$(docker exec wordnight id -u)" != 0
          docker stop wordnight
      - run: docker save wordnight | gzip >wordnight-container.tar.gz
      - uses: actions/upload-artifact@v7
        with:
          path: wordnight-container.tar.gz
          archive: false
          if-no-files-found: error
