"""Names that belong to other software, or to the reader."""

import re

COMMANDS = frozenset(
    """ab ansible apk apt apt-get awk aws az bash bazel black brew bundle cargo cat cd cfssl chmod chown
    choco clang cmake code composer conda coverage cp curl date df diff dig dnf docker docker-compose
    dotnet du echo eslint find fio gcc gcloud gem gh git go gpg gradle grep gsutil head helm hugo ionice
    ip iptables java journalctl jq kind kubeadm kubectl ln ls make minikube mkdir mkdocs mv mvn mypy nc
    node nohup npm npx openssl pip pip3 pipx pnpm podman poetry pre-commit prettier protoc ps pytest
    python python3 rkt rm rsync ruff rustup scp sed sh snap sort sphinx-build ssh ssh-keygen systemctl
    tail tar tc tee terraform tox tsc uv uvx watch wget xargs yarn yum""".split()
)
# Commands whose names are also common words.
WORDS = frozenset(
    "black bundle code coverage date diff find go head kind make node snap sort tail watch".split()
)
_FLAGS = "help|version|foo|bar|(?:some-|my-)?(?:flag|option)(?:-name)?"
_VARIABLES = (
    r"(?:YOUR|MY|EXAMPLE|SOME|FOO|XDG|LC|LD|DYLD|GITHUB|GH|GIT|CI|AWS|AZURE|GOOGLE|NODE|NPM|PIP|UV|DOCKER|JAVA"
    r"|SSH|CGO|CARGO|RUST|SSL_CERT|KUBERNETES|OTEL)_\w+|(?:HTTPS?|ALL|NO)_PROXY|(?:NO|FORCE)_COLOR|VIRTUAL_ENV"
    r"|PYTHON\w+|PATH|HOME|USER|SHELL|EDITOR|PAGER|LANG|TERM|TMPDIR|PWD|TZ|CI|GO[A-Z]+|KUBECONFIG|\w+_(?:HERE|MY_\w+)"
)


def is_foreign(name: str) -> bool:
    return re.fullmatch(f"--(?:{_FLAGS})|{_VARIABLES}|(?:my|your)\\w*\\..*", name) is not None
