# GitHub's own OpenAPI description, which every exchange with the fake GitHub is checked against.
export OCTOKIT_OPENAPI="$CI_CACHE/octokit/package/generated/api.github.com.json"
if [ ! -f "$OCTOKIT_OPENAPI" ]; then
  mkdir -p "$CI_CACHE/octokit"
  (
    cd "$CI_CACHE/octokit"
    archive=$(npm pack --silent @octokit/openapi@24.0.0)
    tar -xzf "$archive" package/generated/api.github.com.json
    rm "$archive"
  )
fi
