# Atlassian's schema for Jira Cloud's documents, which the tests' fixtures are checked against.
export ADF_SCHEMA="$CI_CACHE/adf-schema/package/json-schema/v1/full.json"
if [ ! -f "$ADF_SCHEMA" ]; then
  mkdir -p "$CI_CACHE/adf-schema"
  (
    cd "$CI_CACHE/adf-schema"
    archive=$(npm pack --silent @atlaskit/adf-schema@57.7.22)
    tar -xzf "$archive" package/json-schema/v1/full.json
    rm "$archive"
  )
fi
