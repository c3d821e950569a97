name: Hooksteward

# No path filter: a required check that does not start blocks the merge.
on:
  pull_request:
  merge_group:

permissions:
  contents: read

jobs:
  hooksteward:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - name: Check this repo's hooks with this commit's Hooksteward
        uses: ./
