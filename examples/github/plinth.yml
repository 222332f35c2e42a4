# Copy this to .github/workflows/ in the repository of your manifests. It needs no secret and no cloud account.
name: Plinth

on: pull_request

permissions:
  contents: read

env:
  # The folder with plinth.yaml.
  PROJECT: infra
  # Set these two as repository variables: where you keep the release archive, and its SHA-256.
  ARCHIVE_URL: ${{ vars.PLINTH_ARCHIVE_URL }}
  ARCHIVE_SHA256: ${{ vars.PLINTH_ARCHIVE_SHA256 }}

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # The merge commit and its parents. The first parent is the branch that the pull request would change.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Install Plinth
        working-directory: ${{ runner.temp }}
        run: |
          curl --fail --silent --show-error --location --output plinth.tar.gz "${ARCHIVE_URL:?set PLINTH_ARCHIVE_URL}"
          echo "$ARCHIVE_SHA256  plinth.tar.gz" | sha256sum --check
          mkdir plinth
          tar -xzf plinth.tar.gz -C plinth --strip-components 1
          echo "$PWD/plinth/bin" >> "$GITHUB_PATH"
      - name: Validate
        run: plinth validate --strict --frozen --format github "$PROJECT"
      - name: List the changes
        run: |
          {
            echo '```'
            plinth diff --git HEAD^1 "$PROJECT" 2>&1 || true
            echo '```'
          } >> "$GITHUB_STEP_SUMMARY"
      - name: Stop a change that replaces or deletes
        run: plinth diff --git HEAD^1 --format github "$PROJECT"
