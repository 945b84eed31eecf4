# The English model for the `nlp` extra. conda-forge has it, and PyPI does not.
if [ ! -d "$CI_CACHE/spacy-model/en_core_web_sm" ]; then
  # With no Python in the prefix, the package lands at its top.
  micromamba create --yes --quiet --no-deps --prefix "$CI_CACHE/spacy-model" \
    --override-channels --channel conda-forge spacy-model-en_core_web_sm=3.8
fi
# A .pth file, since tests start processes with an environment of their own.
echo "$CI_CACHE/spacy-model" >"$(python -c 'import site; print(site.getsitepackages()[0])')/spacy-model.pth"
