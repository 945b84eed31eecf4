# Checks the workflow that `docreview init` writes.
if [ ! -x "$CI_CACHE/actionlint/bin/actionlint" ]; then
  micromamba create --yes --quiet --prefix "$CI_CACHE/actionlint" --channel conda-forge actionlint
fi
export PATH="$PATH:$CI_CACHE/actionlint/bin"
