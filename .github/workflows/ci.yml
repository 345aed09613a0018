name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      options: --init --shm-size=2g # browsers leave orphans to reap, and outgrow Docker's 64 MB
    env:
      HOME: /root # Firefox won't run as root in a home that another user owns
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  windows:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      image: debian:12
      options: --init # Wine leaves orphans to reap
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: build/windows-libraries
          key: windows-libraries-${{ hashFiles('scripts/windows-libraries', 'cmake/windows-toolchain.cmake') }}
      - run: scripts/test windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/dist/*.zip

  site:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 20
    container: debian:12
    env:
      PENTACADE_SOURCE_URL: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/package
      - run: python3 tools/notices.py web build/web/NOTICES.txt
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  publish:
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
