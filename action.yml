name: hpcpolicy
description: Check HPC and AI batch jobs for Kubernetes, and annotate the lines at fault.
inputs:
  paths:
    description: Files and folders to check, one a line.
    default: .
  fail-on:
    description: The lowest severity that fails the step (error, warning, note or never).
    default: error
  config:
    description: A config file. By default, the nearest .hpcpolicy.yaml.
    default: ""
  sarif-file:
    description: Also write the findings to this file as SARIF.
    default: ""
runs:
  using: composite
  steps:
    - uses: actions/setup-go@v6
      with:
        go-version-file: ${{ github.action_path }}/go.mod
        cache: false
    - name: Build hpcpolicy
      shell: bash
      run: go build -C "$GITHUB_ACTION_PATH" -o "$RUNNER_TEMP/hpcpolicy" ./cmd/hpcpolicy
    - name: Lint
      shell: bash
      env:
        HPCPOLICY: ${{ runner.temp }}/hpcpolicy
        PATHS: ${{ inputs.paths }}
        FAIL_ON: ${{ inputs.fail-on }}
        CONFIG: ${{ inputs.config }}
        SARIF_FILE: ${{ inputs.sarif-file }}
      run: '"$GITHUB_ACTION_PATH/scripts/action"'
