# Rolls the baseline out with no server. Copy it to .github/workflows/ in the policy repo; docs/app.md has the steps.
name: Hooksteward sync

on:
  schedule:
    - cron: "17 * * * *"
  push:
    paths: [rollout.yml, rollout.yaml, "baseline*/**"]
  workflow_dispatch:

permissions: {}

jobs:
  sync:
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 55
    concurrency: hooksteward-sync
    # Keep the key in this environment, and allow only the default branch to use it.
    environment: hooksteward
    steps:
      - name: Refuse to write repo names to a public log
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if [ "$(gh api "repos/$GITHUB_REPOSITORY" --jq .private)" != true ]; then
            echo "::error::This log would name the org's private repos. Run this workflow in a private repo."
            exit 1
          fi

      - name: Get a token that can read the org's copy of Hooksteward
        id: reader
        uses: actions/create-github-app-token@v3
        with:
          app-id: ${{ vars.HOOKSTEWARD_APP_ID }}
          private-key: ${{ secrets.HOOKSTEWARD_PRIVATE_KEY }}
          owner: ${{ github.repository_owner }}
          repositories: hooksteward
          permission-contents: read

      - uses: actions/checkout@v7
        with:
          repository: ${{ github.repository_owner }}/hooksteward
          token: ${{ steps.reader.outputs.token }}
          sparse-checkout: dist
          persist-credentials: false

      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false

      - run: node dist/cli.js sync
        env:
          HOOKSTEWARD_POLICY_REPO: ${{ github.repository }}
          APP_ID: ${{ vars.HOOKSTEWARD_APP_ID }}
          PRIVATE_KEY: ${{ secrets.HOOKSTEWARD_PRIVATE_KEY }}
