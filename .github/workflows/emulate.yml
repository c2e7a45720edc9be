name: Emulate

# Runs what ships on CircuitPython itself. The release waits for it. See docs/emulator.md.
on:
  workflow_call:
  workflow_dispatch:
  pull_request:
    paths: ["boot.py", "code.py", "lib/**", "sim/levmod_sim/emulator/**", "tests/emulator/**"]

permissions:
  contents: read

jobs:
  emulate:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        board: [raspberry_pi_pico, raspberry_pi_pico_w]
        # The newest release of each. The release's own UF2s hold a 10.2.
        series: ["9.2", "10.2", "10"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Download CircuitPython
        env:
          GH_TOKEN: ${{ github.token }}
          BOARD: ${{ matrix.board }}
          SERIES: ${{ matrix.series }}
        run: |
          version=$(gh release list --repo adafruit/circuitpython --exclude-pre-releases --limit 300 \
            --json tagName --jq '.[].tagName | select(startswith(env.SERIES + "."))' | sort -V | tail -n 1)
          file="adafruit-circuitpython-$BOARD-en_US-${version:?no release of $SERIES}.uf2"
          curl --fail --location --retry 3 --create-dirs --output "build/circuitpython/$file" \
            "https://downloads.circuitpython.org/bin/$BOARD/en_US/$file"

      - name: Play the scenarios and every set-up
        run: make emulate CIRCUITPYTHON=build/circuitpython
