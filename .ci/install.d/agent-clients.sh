# The real Codex and Gemini clients, which tests drive against a scripted model on loopback.
export PATH="$CI_CACHE/agent-clients/node_modules/.bin:$PATH"
if [ ! -x "$CI_CACHE/agent-clients/node_modules/.bin/gemini" ]; then
  npm install --silent --no-audit --no-fund --no-package-lock --ignore-scripts --prefix "$CI_CACHE/agent-clients" \
    @openai/codex@0.177.4 @google/gemini-cli@0.72.0
fi
