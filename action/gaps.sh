#!/usr/bin/env bash
# Reads the review comments that the gap log hasn't seen, and proposes the new lines as a pull request.
set -euo pipefail
branch=docreview/gaps
base=$(git symbolic-ref --short HEAD)
bot=(-c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com")

# A proposal that still waits is added to, so edits made on it stay.
if git fetch --quiet origin "$branch" 2>/dev/null; then
  git checkout --quiet -B "$branch" FETCH_HEAD
  git "${bot[@]}" merge --quiet --no-edit "$base"
else
  git checkout --quiet -B "$branch"
fi

# If it stops early, as at a rate limit, what it has read is still proposed.
docreview post-review || stopped=$?
trap '[ $? -ne 0 ] || exit "${stopped:-0}"' EXIT
if [ -z "$(git status --porcelain -- gaplog)" ]; then
  echo "No new review comments."
  exit 0
fi
git add -- gaplog
git "${bot[@]}" commit --quiet --message "Log what reviewers caught and the scans missed"
git push --quiet origin "$branch"
if [ -z "$(gh pr list --head "$branch" --state open --json number --jq '.[].number')" ]; then
  gh pr create --base "$base" --head "$branch" --title "Update the gap log" \
    --body "New lines from review comments. Merge this, then run \`docreview gaps triage\`."
fi
