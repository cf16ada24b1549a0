# Deadlines from a config, reports in Korean, a pull request that fails when its solutions do, and
# results that can be downloaded.
name: grade
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - id: judge
        uses: OWNER/judge/scripts/action@REF
        with:
          path: solutions
          config: .github/group.json
          locale: ko
          strict: ${{ github.event_name == 'pull_request' }}
          cross-check: true
      - if: ${{ !cancelled() && steps.judge.outputs.json != '' }}
        uses: actions/upload-artifact@v7
        with:
          name: grades
          path: |
            ${{ steps.judge.outputs.summary }}
            ${{ steps.judge.outputs.json }}
