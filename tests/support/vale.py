"""Small Vale set-ups, checked in this process."""

from tests.support.scanning import scan_text

INI = "StylesPath = styles\n[*]\nBasedOnStyles = Ours\n"
WILL = "extends: existence\nmessage: \"Avoid '%s'.\"\nignorecase: true\ntokens: [will]\n"


def project(ini=INI, **rules):
    """Each keyword is a rule of the style `Ours`."""
    return {".vale.ini": ini, **{f"styles/Ours/{name}.yml": text for name, text in rules.items()}}


def findings_of(rule, text, path="page.md", ini=INI):
    """`rule` is a rule file's text, in which the message may be left out."""
    rule = rule if "message:" in rule else f"message: Not %s.\n{rule}"
    result = scan_text(text, ["Ours.Rule"], path, project(ini, Rule=rule))
    assert result.skipped == []
    return result.findings


def matches_of(rule, text, path="page.md", ini=INI):
    return [finding.match for finding in findings_of(rule, text, path, ini)]
