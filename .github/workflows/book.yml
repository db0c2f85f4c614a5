name: Test and publish

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - run: bash .ci/run
        env:
          # The files in ../shared may not be redistributed, so their tests may skip here.
          KMEANSBOOK_NO_SKIPS: except-shared
      # The site again, now with its Binder and Colab buttons, and the PDF in it.
      - run: .venv/bin/kmeansbook build --strict && .venv/bin/kmeansbook pdf
        env:
          KMEANSBOOK_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: _build/html

  # A reader's install and build, and then the unit tests, on the other systems.
  elsewhere:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: windows-latest, python: "3.11"}
          - {os: windows-latest, python: "3.14"}
          - {os: macos-latest, python: "3.14"}
          - {os: macos-15-intel, python: "3.12"}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python -m pip install -r requirements.txt
      - run: kmeansbook build --strict
      - run: python -m pip install -r requirements-dev.txt
      - run: python -m pytest --numprocesses=auto tests/algorithms tests/teaching

  publish:
    if: github.event_name == 'push'
    needs: test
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
        uses: actions/deploy-pages@v5
