name: Bundle
on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # The last one runs Maven, and the newest goes into the bundle.
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: |
            25
            17
          cache: maven
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: mvn --batch-mode --no-transfer-progress -DskipTests --projects cli --also-make package
      - name: Run the demo from the unpacked bundle
        env:
          START: ${{ runner.os == 'Windows' && 'errand.cmd' || 'errand' }}
        run: |
          mkdir unpacked
          tar -xzf cli/target/errand-*-*-*.tar.gz -C unpacked --strip-components=1
          JAVA_HOME=/nowhere "unpacked/bin/$START" demo --plugin all --junit demo.xml
          grep -q 'Support chat' demo.xml
      - uses: actions/upload-artifact@v7
        with:
          name: errand-${{ runner.os }}-${{ runner.arch }}
          path: cli/target/errand-*-*-*.tar.gz
          compression-level: 0
