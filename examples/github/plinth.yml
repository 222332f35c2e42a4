# Copy this to .github/workflows/plinth.yml in the repository of your manifests.
name: Plinth

on:
  pull_request:
    branches: [main]
    types: [opened, synchronize, reopened, closed]

permissions:
  contents: read

env:
  # The folder with plinth.yaml.
  PROJECT: infra
  # Set these two as repository variables: where you keep the release archive, and its SHA-256.
  ARCHIVE_URL: ${{ vars.PLINTH_ARCHIVE_URL }}
  ARCHIVE_SHA256: ${{ vars.PLINTH_ARCHIVE_SHA256 }}
  INSTALL_PLINTH: |
    cd "$RUNNER_TEMP"
    curl --fail --silent --show-error --location --output plinth.tar.gz "${ARCHIVE_URL:?set PLINTH_ARCHIVE_URL}"
    echo "$ARCHIVE_SHA256  plinth.tar.gz" | sha256sum --check
    mkdir plinth
    tar -xzf plinth.tar.gz -C plinth --strip-components 1
    echo "$PWD/plinth/bin" >> "$GITHUB_PATH"

jobs:
  # Needs no secret and no cloud account, so it runs for forks too.
  check:
    if: github.event.action != 'closed'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # The merge commit and its parents. The first parent is the branch that the pull request would change.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - run: bash -eo pipefail -c "$INSTALL_PLINTH"
      - name: Fetch the libraries that either side pins
        run: plinth lock --frozen --git HEAD^1 --format github "$PROJECT"
      - name: Validate
        run: plinth validate --strict --frozen --format github "$PROJECT"
      - name: List the changes
        run: plinth diff --git HEAD^1 --format markdown "$PROJECT" >> "$GITHUB_STEP_SUMMARY" || true
      - name: Stop a change that replaces or deletes
        env:
          ALLOW: ${{ vars.PLINTH_ALLOW_REPLACE }}
        run: plinth diff --git HEAD^1 --format github ${ALLOW:+"--allow-replace=$ALLOW"} "$PROJECT"

  plan:
    if: github.event.action != 'closed' && github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v4
        with: {persist-credentials: false}
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - uses: pulumi/actions@v6
        with: {pulumi-version: 3.125.0}
      - run: bash -eo pipefail -c "$INSTALL_PLINTH"
      - name: Preview
        env:
          # Add the credentials of your backend and providers. Read access is enough.
          PULUMI_CONFIG_PASSPHRASE: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
        run: plinth preview --frozen --format markdown --out "$RUNNER_TEMP/plan.json" "$PROJECT" > "$RUNNER_TEMP/plan.md"
      - name: Comment the plan, or why there is none
        if: ${{ !cancelled() }}
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: gh pr comment "$NUMBER" --edit-last --create-if-none --body-file "$RUNNER_TEMP/plan.md"
      - uses: actions/upload-artifact@v4
        with:
          name: plan-${{ github.event.pull_request.number }}-${{ github.event.pull_request.head.sha }}
          path: ${{ runner.temp }}/plan.json
          overwrite: true

  apply:
    if: github.event.pull_request.merged
    runs-on: ubuntu-latest
    concurrency: plinth-apply
    permissions:
      contents: read
      actions: read
    steps:
      - uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.merge_commit_sha }}
          persist-credentials: false
      - uses: actions/setup-java@v4
        with: {distribution: temurin, java-version: 17}
      - uses: pulumi/actions@v6
        with: {pulumi-version: 3.125.0}
      - run: bash -eo pipefail -c "$INSTALL_PLINTH"
      - name: Get the newest plan of the pull request's last commit
        env:
          GH_TOKEN: ${{ github.token }}
          PLAN: plan-${{ github.event.pull_request.number }}-${{ github.event.pull_request.head.sha }}
        run: |
          run=$(gh api "repos/$GITHUB_REPOSITORY/actions/artifacts?name=$PLAN" --jq '[.artifacts[]
            | select(.workflow_run.head_repository_id == .workflow_run.repository_id)] | max_by(.id).workflow_run.id // empty')
          gh run download "${run:?this pull request has no plan}" --name "$PLAN" --dir "$RUNNER_TEMP"
      - name: Apply
        env:
          # Add the credentials of your backend and providers.
          PULUMI_CONFIG_PASSPHRASE: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          ALLOW: ${{ vars.PLINTH_ALLOW_REPLACE }}
        run: plinth up --frozen --plan "$RUNNER_TEMP/plan.json" ${ALLOW:+"--allow-replace=$ALLOW"} "$PROJECT"
