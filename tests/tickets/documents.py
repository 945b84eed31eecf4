"""Documents in Atlassian Document Format."""


def node(kind, *content, **attrs):
    children = [text(child) if isinstance(child, str) else child for child in content]
    return {"type": kind} | ({"content": children} if children else {}) | ({"attrs": attrs} if attrs else {})


def text(words, *marks):
    return {"type": "text", "text": words} | ({"marks": list(marks)} if marks else {})


def document(*content):
    return node("doc", *content) | {"version": 1}


def _bullets(*items):
    return node("bulletList", *(node("listItem", node("paragraph", *item)) for item in items))


def _task(*content, state="TODO"):
    return node("taskItem", *content, localId="task", state=state)


def _row(kind, words):
    return node("tableRow", node(kind, node("paragraph", words)))


DESCRIPTION = document(
    node(
        "taskList",
        _task("Document ", text("retry", node("code")), state="DONE"),
        _task("In the README:"),
        node("taskList", _task("Add a diagram"), localId="inner"),
        localId="outer",
    ),
    node("table", _row("tableHeader", "Item"), _row("tableCell", "Explain jitter")),
    node("panel", node("paragraph", "Please list the limits."), panelType="info"),
    node("codeBlock", "add this", language="sh"),
    node("heading", "Tasks", level=2),
    _bullets(
        ["Link to ", text("the guide", node("link", href="https://example.com/g"))],
        ["Link to ", node("inlineCard", url="https://example.com/card")],
        [text("Add a video", node("strike"))],
    ),
    node("expand", _bullets(["Add metrics"]), title="Non-goals"),
)
CRITERIA = document(node("paragraph", "It has a FAQ"))
