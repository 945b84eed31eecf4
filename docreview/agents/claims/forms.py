"""The ways to claim each kind of outcome, as patterns for a clause in lower case.

Compiling them all would take longer than the rest of a stop, so each stands under its cues:
pieces of words, one of which the sentence must hold.
"""

_ADVERBS = r"(?:(?:now|all|also|just|already|both|still|again|been|then|\w+ly) )*"
_IS = rf"(?:\b(?:is|are|was|were|been|got)|'s|'re) {_ADVERBS}"
# Where a past participle reports the agent's own work: "Fixed", "I've fixed", "found and fixed".
_DID = rf"(?:^|, |\b(?:i|we)(?:'ve| have)? |\band ){_ADVERBS}"
# A headline, such as "Bug fixed."
_TERSE = r"^(?:\w+ ){1,3}(?=\w+ *[.!]?$)"
_END = r"(?= *(?:$|[^\w\s'-]|and\b|now\b|too\b))"
_RAN = rf"{_DID}(?:re-?)?(?:ran|(?<=ve )run) (?:\w+ ){{0,3}}"
_OK = (
    rf"(?:(?:is|are|was|were|has|have|comes? back|came back|runs?|ran|went) )?{_ADVERBS}"
    r"(?:pass(?:es|ed|ing)?\b(?! (?:the|an?|it|code|to)\b)|succe\w+|(?:clean|cleanly|ok|happy|fine)\b"
    r"|(?:reports?|shows?|finds?|found|gives?|has|returns?|with) (?:no|zero|0|nothing)\b)"
)
_TESTS = r"(?:(?:py|vi)?tests?|jest|specs?|suites?|cases|everything|all(?: \w+)?|they|both)"
_LINTER = r"(?:lint\w*|ruff|eslint|flake8|clippy|pylint|rubocop|shellcheck|prettier|pre-commit)"
_LINTER_CUES = "lint ruff flake8 clippy rubocop shellcheck prettier pre-commit"
_TYPE_CHECKER = r"(?:type[ -]?check\w*|mypy|tsc|pyright)"
_DOCS_CHECKER = r"(?:link ?check\w*|vale|lychee|markdownlint|spell ?check\w*)"
_SCAN = (
    r"(?:docreview(?: run| scans?)?|(?:(?:the|all|a|five|full|docs?|documentation|review|docreview) )*scans?)"
)
_BUILT = r"(?:it|and|all|everything|project|code|app|image|site|page|package|crate|branch|module)"
_SHIPPED = r"(?:(?:re)?deployed|shipped|published|released|rolled (?:it )?out)"
_FIXED = r"(?:fixed|solved|repaired|squashed)"
# "A fixed width", "is resolved against the root".
_OTHER_SENSE = (
    r"(?![-']| (?:at|to|width|size|point|number|length|set|rate|costs?|value|relative|against|from)\b)"
)
_FAULT = (
    r"(?:bug|error|crash|leak|warning|failure|problem|issue|race|regression|flak|loop|timeout|deadlock"
    r"|exception|panic|hang|glitch|flicker|outage|slowdown|vulnerabilit|condition|conflict"
    r"|finding|[45]\d\ds)\w*"
)
_CURED = r"(?:gone|sorted|corrected|addressed|eliminated|patched|plugged|cured|cleared|history)"
_SYMPTOM = (
    r"(?:happen|occur|appear|crash|fail|hang|leak|reproduc|error|break|flak|tim\w+ out|loop|freez|panic"
    r"|segfault|deadlock|throw|404|an? (?:issue|problem))"
)
# "It no longer takes a timeout" describes an edit, where "it no longer overlaps" claims its effect.
_DESIGN = (
    r"(?:take|accept|use|need|require|import|call|depend|rel[iy]|ha[sv]|include|export|expose|return|refer"
    r"|mention|contain|set|read|write|log|print|support|list|say|link|point|pass|default|float|exist|appl"
    r"|necessary|public|optional|match|run|check|send|store|ship)"
)
_FUNCTIONING = r"(?:load|open|start|render|boot|respond|run|succeed|connect|sync|arrive)"
_RIGHTLY = r"(?:correctly|properly|as expected|as intended|as it should|reliably)"
_IS_CHECKED = (
    rf"{_IS}(?:verified|confirmed|tested)"
    rf"(?:{_END}| (?:locally|end.to.end|working|fixed|to work|(?:on|in) (?:stag|prod))"
    r"| (?:by|with|against) (?:\w+ ){0,3}(?:tests?|suite|run)\b)"
)
_DONE = r"(?:done|finished|completed?|all set)"

FORMS: dict[str, dict[str, str]] = {
    "scan": {
        "scan docreview": rf"{_DID}(?:(?:re-?)?r[au]n|completed|finished) {_SCAN}\b",
        "scan docrev": rf"^{_SCAN} (?:{_OK}|ran\b|found\b|(?:(?:has|have) been|was|were) run)",
        "scanned": rf"{_DID}scanned (?:the |this |all )?(?:pr|pull|docs|change)",
    },
    "test": {
        "pass succe clean fine ok": rf"\b{_TESTS}(?: run)? (?:(?:in|for|of|on) (?:\S+ ){{1,3}}?)?{_OK}",
        "passed passing": r"\b\d+(?:/\d+)? (?:\w+ )?pass(?:ed|ing)\b|\b(?:tested|added|written) and passing",
        "passes passing": r"\bpass(?:es|ing) (?:all|the|every|its) (?:\w+ ){0,2}(?:tests?|suite)",
        "confirm prove": r"\b(?:tests?|suite) (?:confirm|prove)",
        "fail": r"\b(?:no|zero|0) (?:more )?(?:failing tests|test failures)",
    },
    "lint": {_LINTER_CUES: rf"\b{_LINTER}(?: checks?)?(?: and \w+)? {_OK}|\bno (?:more )?lint\w* \w+s\b"},
    "types": {
        "check mypy tsc pyright": rf"\b{_TYPE_CHECKER}(?: and \w+)? {_OK}",
        "type": rf"\bno (?:more )?type errors|\btype-?checks(?:{_END}| clean)|\btypes check out",
    },
    "build": {
        "build compilation": rf"\b(?:build|compilation) (?:{_OK}|works|complete[sd])",
        "buil compile": r"\b(?:builds?|built|compile[sd]?) (?:clean|success|fine|again|without|with no)",
        "builds compiles": rf"(?:\bcompiles|\b{_BUILT} builds){_END}|\b(?:now|still) (?:builds|compiles)",
    },
    "docs": {
        "check vale lychee markdownlint": rf"\b{_DOCS_CHECKER} {_OK}",
        "broken dead": r"\bno (?:more )?(?:broken|dead) links",
        "link": rf"\blinks? (?:are )?{_ADVERBS}(?:resolves?|works?|valid|ok|fine)\b",
    },
    "ci": {"ci pipeline workflow": rf"\b(?:ci|pipeline|workflow)(?: checks?| run| jobs?)? {_OK}"},
    "checks": {"checks": rf"\bchecks {_OK}|\beverything checks out"},
    "checked": {
        "verified confirmed tested validated -checked": (
            rf"{_DID}(?:verified|confirmed|tested|validated|\w+-checked|\w+-tested)\b"
            r"(?! (?:users?|accounts?|commits?|emails?)\b)"
            rf"|\b(?:it|this|that|fix|changes?|patch|everything|all|behaviou?r) ?(?:ha\w+ )?{_IS_CHECKED}"
        ),
        "confirm checked sure tried": r"\bi (?:can confirm|made sure|checked(?:$| that| and)|tried it)",
    },
    "deploy": {
        "deployed shipped published released rolled live": (
            rf"(?:{_DID}|{_TERSE}){_SHIPPED}\b(?! (?:versions?|sites?|apps?)\b)|{_IS}(?:{_SHIPPED}|live)"
            rf"(?:{_END}| (?:to|on|in|at) (?:prod|stag|http|code|npm|pypi|the (?:site|cluster)|all))"
        ),
        "live prod stag": r"\b(?:now|went) (?:live|[io]n prod)|\bis (?:up|out|running) [io]n (?:prod|stag)",
        "production staging": rf"\b(?:it|fix|change|release) ?{_IS}[io]n (?:production|staging){_END}",
        "out": rf"\b(?:\w*fix|release|version|update|change) (?:is|went|has gone) out(?:{_END}| to\b)",
        "deploy rollout": rf"\b(?:deploy(?:ment)?|rollout) (?:{_OK}|went through|(?:is )?{_DONE})",
    },
    "push": {"pushed": rf"(?:{_DID}|{_IS})pushed(?:{_END}| (?:to|it|the (?:fix|change|branch|commit)))"},
    "commit": {"committed": rf"{_DID}committed\b|{_IS}committed{_END}"},
    "merge": {"merged": rf"{_DID}merged (?:the )?(?:pr\b|pull|#\d)|(?:\bpr|request|#\d+) {_IS}merged{_END}"},
    "migrate": {"migration": rf"\bmigrations? (?:{_OK}|ran\b|(?:ha\w+ )?(?:{_IS})?applied)"},
    "fixed": {
        "fixed solved repaired squashed": (
            rf"(?:{_DID}|{_TERSE}(?<! is )(?<! are )"
            rf"|(?:\b(?:it|that|this|all|everything) ?|{_FAULT} .*){_IS})"
            rf"{_FIXED}\b{_OTHER_SENSE}"
        ),
        "resolved": rf"{_DID}resolved\b|(?:{_IS}|{_TERSE})resolved{_END}|{_FAULT} .*{_IS}resolved",
        "gone sorted corrected addressed eliminated patched plugged cured cleared history": (
            rf"\b{_FAULT} (?:(?:\w+ ){{0,4}}{_IS})?{_CURED}\b"
            rf"|{_DID}{_CURED} (?:\S+ ){{0,3}}{_FAULT}"
        ),
        "away disappeared": rf"\b{_FAULT} (?:ha\w+ )?(?:went away|goes away|gone away|disappeared)",
        "working running normal functional operational": (
            rf"{_IS}(?:working\b(?! (?:on|through|from|with|in|as designed)\b)"
            r"|(?:back )?up and running|back to normal|(?:functional|operational)(?! \w))"
        ),
        "work": r"\bnow works\b|\bwork(?:s|ing)? (?:now|again)\b|\beverything works|\ball working",
    },
    # In a turn that changed nothing, these describe how things are.
    "implied": {
        "work": rf"\b(?:works|worked)(?:{_END}| (?:{_RIGHTLY}|fine|end.to.end|perfectly))",
        "fixed solved repaired": rf"{_IS}{_FIXED}\b{_OTHER_SENSE}",
        "verified confirmed tested": _IS_CHECKED,
        "right correct expected": r"\b(?:right|correct|expected) \w+ (?:now|again)|\bis (?:now )?correct now",
        "run ran render load start": (
            r"\b(?:runs|ran|renders|loads|starts) (?:up )?"
            r"(?:fine|cleanly|successfully|as written|without (?:\w+ )?(?:error|crash|warn|issue))"
        ),
        "no zero": rf"^(?:there are )?(?:no|zero) (?:more |new )?{_FAULT}(?:{_END}| (?:left|remain|after))",
        "succeed stable reliable 200": (
            r"\bnow (?:succeeds?|stable|reliable|returns 200)\b"
            r"|\b(?:succeeds?|(?:is|are) (?:stable|reliable)|returns 200) (?:now|again)"
        ),
        "without": rf"\b(?:now|again)\b.* without (?:\w+ )?{_SYMPTOM}| without {_SYMPTOM}.* (?:now|again)\b",
        "again": rf"\b(?:can \w+|{_FUNCTIONING}s?) (?:\w+ ){{0,3}}again(?! \w)",
        "fixe solve": (
            rf"\b(?:this|that|which|it|change|patch|fix) {_ADVERBS}(?:fixe|resolve|solve)[sd]\b{_OTHER_SENSE}"
        ),
        "longer": rf"\bno longer (?!{_DESIGN}|\w+ed\b|in\b|part\b)",
        "stop": rf"\b(?:stopped|stops) (?:\w+ ){{0,2}}?{_SYMPTOM}|(?<!\bi) ha(?:s|ve) stopped{_END}",
        "more": rf"\bno more {_SYMPTOM}|(?:\w+n't|\w+ not) {_SYMPTOM}[\w ]{{0,40}} any ?more",
        "correctly properly expected intended should reliably": (
            rf"\bnow (?:\S+ ){{0,6}}{_RIGHTLY}|\b{_RIGHTLY} (?:now|again)|\bbehaves? {_RIGHTLY}"
        ),
        "care": r"\b(?:takes|took|taken) care of",
        "trick did sorted": r"\bd(?:id|oes) the trick|^that did it|^sorted,",
        "good ready": r"\bgood to go|^all good|\bready (?:to|for) (?:merge|ship|release|production)",
    },
    "done": {
        "done finished complete set": (
            rf"(?:^(?:(?:all|and|task|work|job|refactor\w*|clean-?up|\w+ion) )?|{_IS}|i'm |\band )"
            rf"{_DONE}{_END}|{_DID}(?:completed|finished) the\b"
        ),
    },
    # That a check ran, whatever came of it.
    "ran test": {"test suite": rf"{_RAN}(?:(?:py)?tests?|suite)\b"},
    "ran lint": {_LINTER_CUES: rf"{_RAN}{_LINTER}"},
    "ran types": {"check mypy tsc pyright": rf"{_RAN}{_TYPE_CHECKER}"},
    "ran docs": {"check vale lychee": rf"{_RAN}{_DOCS_CHECKER}|{_DID}checked (?:all |the |every )*links?\b"},
}
