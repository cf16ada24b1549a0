#!/usr/bin/env bash
# Runs actionlint on the action and its examples. It reads only workflows, and knows only the
# actions of their own repository, so this makes a repository that has both.
set -euo pipefail
cd "$(dirname "$0")"

repository=$(mktemp -d)
trap 'rm -rf "$repository"' EXIT
workflows=$repository/.github/workflows
mkdir -p "$repository/.git" "$repository/action" "$workflows"
cp action.yml "$repository/action"

for example in examples/*.yml; do
    workflow=$workflows/${example##*/}
    sed 's|uses: OWNER/judge/scripts/action@.*|uses: ./action|' "$example" >"$workflow"
    if ! grep -q 'uses: ./action$' "$workflow"; then
        echo "$example does not use OWNER/judge/scripts/action" >&2
        exit 1
    fi
done

# Of an action itself it checks only the metadata, so the steps are also given to it as a job.
{
    printf 'on:\n  workflow_dispatch:\n'
    sed -n '/^inputs:/,/^$/s/^./    &/p' action.yml
    printf 'jobs:\n  action:\n    runs-on: ubuntu-latest\n'
    sed -n '/^outputs:/,/^$/{/description:/d; s/value: //; s/^./    &/p}' action.yml
    sed -n '/^  steps:/,$s/^./  &/p' action.yml
} >"$workflows/steps-of-action.yml"

cd "$repository"
actionlint
