name: Release

on:
  push:
    tags: ["v*.*.*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v7
      - name: Hold the tag to the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli.js --version)"
      - name: Publish the tarball, with this version's part of the changelog
        run: |
          awk -v title="## ${GITHUB_REF_NAME#v}" '/^## / { inside = ($0 == title); next } inside' CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          test -s "$RUNNER_TEMP/notes.md"
          gh release create "$GITHUB_REF_NAME" "$(npm pack --silent)" --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
      - name: Move the major tag
        run: git push --force origin "HEAD:refs/tags/${GITHUB_REF_NAME%%.*}"
