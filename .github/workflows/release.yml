name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

env:
  CIRCUITPYTHON_VERSION: 10.2.1

jobs:
  emulate:
    uses: ./.github/workflows/emulate.yml

  release:
    needs: emulate
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - name: Check that the tag is the firmware's version
        run: grep -Fx "VERSION = \"${GITHUB_REF_NAME#v}\"" lib/levmod/__init__.py

      - name: Test the packs
        env:
          CI: "true"
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq dosfstools mtools
          make .venv/.dev
          .venv/bin/pytest tests/device/pack

      - name: Download CircuitPython
        run: |
          for board in raspberry_pi_pico raspberry_pi_pico_w raspberry_pi_pico2 raspberry_pi_pico2_w waveshare_rp2040_zero; do
            file="adafruit-circuitpython-$board-en_US-$CIRCUITPYTHON_VERSION.uf2"
            curl --fail --location --retry 3 --create-dirs --output "build/circuitpython/$file" \
              "https://downloads.circuitpython.org/bin/$board/en_US/$file"
          done

      - name: Download its source, for the licence notices
        run: |
          git clone --depth 1 --branch "$CIRCUITPYTHON_VERSION" https://github.com/adafruit/circuitpython build/circuitpython/source
          git -C build/circuitpython/source submodule update --init --depth 1 ports/raspberrypi extmod/ulab \
            lib/{adafruit_floppy,certificates,mbedtls,mp3,protomatter,quirc,tinyusb,tlsf}

      - name: Build
        run: make release CIRCUITPYTHON=build/circuitpython SOURCE="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME"

      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          NOTES: >-
            [Which file to take, and how to install it](${{ github.server_url }}/${{ github.repository }}/blob/${{ github.ref_name }}/docs/flashing.md).
            To play with no board, download `levmod.html` and open it.
            A `.uf2` replaces everything on the board's drive; upgrade with `levmod.zip` to keep your settings.
            Each `.uf2` but the drive-only ones holds Adafruit's CircuitPython ${{ env.CIRCUITPYTHON_VERSION }}, unchanged
            ([source](https://github.com/adafruit/circuitpython/tree/${{ env.CIRCUITPYTHON_VERSION }})),
            under the notices in `CircuitPython-LICENSES.txt`.
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes "$NOTES"
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
