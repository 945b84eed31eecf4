"""Keeps credentials out of messages and logs."""

import os

_SECRET_WORD = r"(?:token|secret|passw(?:or)?d|passphrase|(?:api|access|private)[_-]?key|credentials?)"
# Hooks can't afford `re` for every text, so each pattern stands under cues, one of which the text must hold.
# A pattern's first group is kept, and the rest is masked.
_PATTERNS = {
    "://": r"(://)[^/\s@]{1,500}(?=@)",
    "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_ glpat- atatt sk- sk_live_ xox npm_ pypi- aiza akia eyj": (
        r"\b()(?:(?:gh[pousr]_|github_pat_|glpat-|ATATT|sk-|sk_live_|xox[abp]-|pypi-Ag|AIza)[\w=-]{16,}"
        r"|npm_[A-Za-z\d]{36}|AKIA\w{16}|eyJ[\w-]{8,500}\.[\w.-]{16,})"
    ),
    "authorization bearer": r"""(?i)(authorization\\?["']?:\s*\\?["']?(?:\w+\s+)?|\bbearer\s+)[^\s"']+""",
    "token secret passw passphrase _key -key apikey accesskey privatekey credential": (
        # As a variable, a JSON key, a header or an option.
        rf"""(?i)({_SECRET_WORD}(?:\w{{0,40}}=|\\?["']: ?)|[_-]{_SECRET_WORD}: ?|--{_SECRET_WORD} +)"""
        r"""(?:\\?"[^"\n]*"?|'[^'\n]*'?|[^\s"']+)"""
    ),
    "-u --auth": r"""((?<!\S)(?:-u\s*|--(?:user|auth)[\s=]+)["']?[^\s:]{1,200}:)[^\s"']+""",
    "private key-": r"(?s)(PRIVATE KEY-----)[^-]+",
}
_SECRET_VARIABLES = ("TOKEN", "SECRET", "PASSWORD", "PASSWD", "APIKEY", "API_KEY")
_MASK = "***"


def redact(text: str) -> str:
    for name, value in os.environ.items():
        if len(value) >= 8 and value in text and any(word in name.upper() for word in _SECRET_VARIABLES):
            text = text.replace(value, _MASK)
    lowered = text.lower()
    for cues, pattern in _PATTERNS.items():
        if any(cue in lowered for cue in cues.split()):
            import re

            text = re.sub(pattern, rf"\1{_MASK}", text)
    return text
