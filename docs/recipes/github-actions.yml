name: API tests
on: push

jobs:
  test:
    runs-on: ubuntu-latest
    container: registry.example.com/errand:1.1.0
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v7
      - run: errand run api --exchanges failed --shard ${{ matrix.shard }}/${{ strategy.job-total }} --reporter json=shard-${{ matrix.shard }}.json
        env:
          ERRAND_SECRET_password: ${{ secrets.API_PASSWORD }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  report:
    needs: test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    container: registry.example.com/errand:1.1.0
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
      - run: errand merge shard-*.json --junit results.xml --reporter html=report.html --github
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: report
          path: |
            results.xml
            report.html
