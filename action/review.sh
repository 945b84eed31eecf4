#!/usr/bin/env bash
# Reviews $PULL_REQUEST. It needs no checkout: docreview fetches the head, never the merge commit,
# and reads the config and rules from the base branch. Nothing from the pull request runs.
set -euo pipefail
: "${PULL_REQUEST:?this job needs a pull_request event}"

# Exit code 1 means findings or open items, which `post` reports.
docreview run "$PULL_REQUEST" || [ $? -eq 1 ]
docreview complete "$PULL_REQUEST" || [ $? -eq 1 ]
docreview post "$PULL_REQUEST"
