# Runs every check and, on the default branch, publishes the site that passed them.
# docs/installing.md says what a fork must switch on.
name: Test and publish

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_dispatch:

permissions: {}

# One run at a time for each branch, so that an older site never replaces a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.ref_name != github.event.repository.default_branch }}

jobs:
  test:
    # This image has g++, CMake, Chromium and Firefox. The scripts get the rest from conda-forge.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/rushlight
            ~/.npm
          key: tools-ubuntu-24.04-${{ hashFiles('scripts/lib/*.sh', 'cmake/*.cmake', 'package-lock.json') }}
      - run: .ci/run
        env:
          CXX: g++-12 # Warnings are errors, and the code is held to this version's.
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist

  publish:
    needs: test
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
