name: docreview
description: Reviews a documentation pull request, and proves that it did.
branding:
  icon: check-square
  color: blue

inputs:
  job:
    description: '"review" reviews the pull request. "gaps" reads new review comments and proposes gap log lines.'
    default: review
  token:
    description: The token for GitHub.
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    - name: Install docreview
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/docreview"
        "$RUNNER_TEMP/docreview/bin/pip" install --quiet "$GITHUB_ACTION_PATH"
        echo "$RUNNER_TEMP/docreview/bin" >> "$GITHUB_PATH"
    - name: Review the pull request
      if: inputs.job == 'review'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        PULL_REQUEST: ${{ github.event.pull_request.html_url }}
      run: bash "$GITHUB_ACTION_PATH/action/review.sh"
    - name: Propose new gaps
      if: inputs.job == 'gaps'
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        GH_ENTERPRISE_TOKEN: ${{ inputs.token }}
      run: bash "$GITHUB_ACTION_PATH/action/gaps.sh"
