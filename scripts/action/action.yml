# See docs/github-action.md. Values reach the scripts through `env`, and never as part of a command.
name: judge
description: Grades a pull request's solutions, writes the job summary and annotates the files.

inputs:
  path:
    description: The folder to grade, from the top of the workspace.
    default: .
  config:
    description: The config file, from the top of the repository. A pull request gets its base's.
    default: ""
  locale:
    description: The language of the summary and the annotations, en or ko.
    default: en
  strict:
    description: Whether a failing solution fails the step, true or false.
    default: "false"
  cross-check:
    description: Whether solutions check each other where a problem has only examples.
    default: "false"

outputs:
  judged:
    description: How many files were judged.
    value: ${{ steps.grade.outputs.judged }}
  accepted:
    description: How many of them were accepted.
    value: ${{ steps.grade.outputs.accepted }}
  failed:
    description: How many of them failed, without those that a better file supersedes.
    value: ${{ steps.grade.outputs.failed }}
  late:
    description: How many files were handed in late, judged or not.
    value: ${{ steps.grade.outputs.late }}
  ungraded:
    description: How many files were handed in and not judged.
    value: ${{ steps.grade.outputs.ungraded }}
  summary:
    description: The path of the summary in Markdown, uncut.
    value: ${{ steps.grade.outputs.summary }}
  json:
    description: The path of the results in JSON.
    value: ${{ steps.grade.outputs.json }}
  judge:
    description: The path of the judge, for later steps.
    value: ${{ steps.prepare.outputs.build }}/judge

runs:
  using: composite
  steps:
    - name: Install the judge's libraries
      id: prepare
      shell: bash
      run: '"$GITHUB_ACTION_PATH/install.sh" prepare'
    - name: Restore the judge
      id: restore
      uses: actions/cache/restore@v6
      with:
        path: ${{ steps.prepare.outputs.build }}
        key: ${{ steps.prepare.outputs.key }}
    - name: Build the judge
      if: steps.restore.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/install.sh" build'
    # Saved at once: before any solution has run, and also when the grading then fails the job.
    - name: Save the judge
      if: steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v6
      with:
        path: ${{ steps.prepare.outputs.build }}
        key: ${{ steps.prepare.outputs.key }}
    - name: Grade
      id: grade
      shell: bash
      env:
        ACTION_JUDGE: ${{ steps.prepare.outputs.build }}/judge
        INPUT_PATH: ${{ inputs.path }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_LOCALE: ${{ inputs.locale }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_CROSS_CHECK: ${{ inputs.cross-check }}
      run: python3 -B "$GITHUB_ACTION_PATH/grade"
