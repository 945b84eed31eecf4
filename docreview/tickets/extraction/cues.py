"""The wording by which a sentence asks for an edit, declines one, or is about something else."""

import re

# Verbs that ask for an edit of the docs when they start a sentence.
EDIT_VERBS = (
    r"add|adjust|alphabeti[sz]e|amend|answer|append|avoid|break|bring|bump|call out|capitali[sz]e|capture|caution"
    r"|change|clarify|clean up|combine|compare|consolidate|convert|copy|correct|cover|create|cross-?(?:link|reference)"
    r"|cut|define|delete|demonstrate|deprecate|describe|detail|document|draft|drop|edit|elaborate|embed|emphasi[sz]e"
    r"|ensure|expand|explain|extend|fill in|fix|flag|flesh out|format|get rid of|give|highlight|illustrate|improve"
    r"|include|indicate|insert|introduce|label|link|list|make|mark|mention|merge|move|name|note|number|outline"
    r"|point|provide|publish|put|recommend|redirect|refer|reference|reflect|refresh|reformat|remind|remove|rename"
    r"|reorder|reorgani[sz]e|rephrase|replace|restore|restructure|retire|retitle|revise|reword|rework|rewrite|say"
    r"|shorten|show|simplify|sort|specify|spell out|split|standardi[sz]e|state|stop|stress|strike|strip|suggest"
    r"|summari[sz]e|swap|switch|take (?:\w+ )?out|tell|tidy|translate|trim|turn|update|use|walk|warn|write"
)
_LEAD_IN = (
    r"(?:(?:also|and|but|so|then|now|next|first(?:ly)?|second(?:ly)?|third(?:ly)?|finally|lastly|instead|just|maybe"
    r"|perhaps|ideally|oh|plus|kindly|todo|to do|at least)\b[,:]? |[^,:;]{1,60}[,:;] | ?[-–—] )"
)
_DOCS = (
    r"(?:docs?|documentation|pages?|guides?|readme|sections?|tables?|articles?|tutorials?|reference|examples?|faq"
    r"|changelog|manual|runbook|text|list|intro\w*|quickstart|overview|glossary|notes?|steps?|snippets?)"
)
_TOLD = r"(?:mention|document|explain|cover|describ|list|stat|say|said|tell|show|defin|includ|not|warn|link|spell)"

_IMPERATIVE = re.compile(
    rf"{_LEAD_IN}{{0,3}}(?:{EDIT_VERBS})(?![\w'/-])"
    # The word is a noun if a verb or a colon follows it.
    r"(?! ?:| of\b|(?: \w+)? (?:is|are|was|were|has|have|had)\b(?<!what is)(?<!who is)(?<!it is))"
)
_WISH = re.compile(
    r"\b(?:please|pls|should|ought to|must|let's|needs?(?! to (?:know|understand))|ha(?:s|ve) to|worth \w+|deserves?"
    r"|(?:can|could|would|will) (?:you|we|someone|somebody)|(?:we|you) (?:could|might want|may want|want)"
    r"|(?:can|could) (?:the|this|that|it|there)|(?:can|could|may) (?:\w+ )?(?:be \w+(?:ed|en)|go\W*$)|belongs?"
    r"|(?:would|could(?! not))(?! (?:never|have \w+ed|find)\b)|wouldn't hurt|\w+'d (?!been|\w+ed\b)\w+"
    r"|(?:might|will) (?:\w+ )?(?:help|be (?:\w+ )?(?:nice|good|great|helpful|useful|handy|better|clearer|wise))"
    r"|i (?:suggest|propose|want|wish|expected|recommend)|consider \w+ing|(?:how|what) about|any chance|ideally"
    r"|(?:is|are) (?:\w+ )?(?:needed|required|wanted|welcome)|bonus|(?:it is|it's) time"
    r"|(?:i|we)(?:'re|'m| are| am)? (?:also )?(?:looking|hoping|asking) for|(?:don't|do not) forget|remember to|be sure to)\b"
    r"|^s/.+/|->|→|=>"
)
_COMPLAINT = re.compile(
    rf"(?:n't|\bnot|\bnever|\bnowhere|\bnothing|\bneither)(?: [\w']+){{0,3}} {_TOLD}(?:e?[sd]?|n)\b(?<! not)"
    r"|\b(?:missing|lacks?|lacking|omits?|undocumented|leaves out|typo|misspel\w+|silent (?:on|about)|unclear|nothing (?:\w+ )?(?:on|about)"
    r"|(?:asks?|asking|wonder\w*) (?:what|how|why|whether|which|if))\b"
    rf"|\b(?:there(?: is|'s| are)|has|have) (?:\w+ )?no (?:\w+ )?(?:mention|word|link|explanation|entry|{_DOCS})\b"
    r"|, not (?:[`\d\"{*]|\w+ [`\d\"{]|\S+\.?$)|\b(?:rather than|instead of) [`\d\"{*]"
)
_DECLINED = re.compile(
    r"\bno need\b|\bout of scope\b|\bnot (?:in scope|part of this|for this|in this (?:ticket|issue|pr))\b"
    r"|(?:n't|\bnot) (?:need|have) to (?:touch|change|cover|document|update|be (?:touched|changed|covered|updated))"
    r"|(?:n't|\bnot) need (?:any )?(?:chang|updat|touch|edit)|\bneeds? no (?:change|update|edit)|\bno changes? (?:is |are )?need"
    r"|^(?:but |please |and )*(?:don't|do not) (?:touch|change|bother|worry|edit|rewrite|update)"
    r"|\b(?:another|a separate|a different|a later|a future|its own|a follow-?up) (?:issue|ticket|pr|pull request|story|day|time)\b"
    r"|\b(?:handled|tracked|done|filed|covered) (?:separately|elsewhere)|\bcan wait\b|^(?:maybe )?later\b|^(?:eventually|someday)"
    r"|\bleave\b.{1,80}\b(?:alone|as (?:it )?is|as they are|untouched|for (?:now|later))|\b(?:fine|stay) as (?:it )?is\b"
    r"|\bnext (?:quarter|year|sprint)\b|^(?:please )?ignore\b"
)
_CHORE = re.compile(
    r"^(?:please |then |and )*(?:ping|ask|notify|announce|assign|cc|e-?mail|tweet|schedule|thanks?|deploy|close|demo"
    r"|let (?:me|us|\w+ team|support) know|(?:get|request|book|obtain) (?:\S+ ){0,3}(?:review|approval|feedback|meeting)"
    r"|(?:tell|inform|message|post (?:in|to|on)|share (?:\w+ )?with|check with|sync with) (?:the )?(?:#|@|\w+ (?:team|channel)"
    r"|support|marketing|sales|legal|slack)|see (?:the |also |#|http)|(?:open|file|raise) (?:a |an |the )?(?:pr|pull|issue|ticket))(?![-'])"
    r"|\bsign(?:ed|s)?[- ]off\b|\b(?:reviewed|approved|proofread) (?:by|and)\b|\b(?:when|once|after|before) (?:\w+ )?(?:merg|clos)\w+\W*$"
    r"|\b(?:ci|build|tests?|checks?|linter) (?:is |are )?(?:pass\w*|green)\W*$|\b(?:tested|verified) (?:in|on) staging"
    r"|\b(?:pr|pull request) (?:is )?(?:merged|approved|reviewed)|\b(?:peer|sme|tech\w*|legal|editorial) review\b"
    r"|^merge (?:it |this )?(?:before|after|by|when|once)\b|\b(?:the |this )?(?:ticket|card|jira) to\b"
    r"|\b(?:happy|glad|willing) to\b|\bi can (?:help|test|send|open|take|submit|do)\b"
)
_PLEDGE = re.compile(
    r"i(?:'ve|'m|'d|'ll)? |this (?:is|issue|request) |(?:yes|no)(?:,|$)|.*\b(?:code of conduct|existing issues|duplicates?)\b"
)
_STORY = re.compile(
    r"(?:i|we|my|our)\b(?! (?:can |also )*(?:see|find|read|learn|copy|think))|.*\b(?:yesterday|last (?:week|month|night|year|sprint))\b"
    r"|(?:right now|currently|today|at the moment|for (?:context|reference)|fyi|because|otherwise|hi|hello|hey)\b"
    r"|(?:this|that|it) (?:is|was|would|will|has|makes|caused?)\b(?! (?:clear|obvious|stated|linked|listed|explained|an? ))"
    rf"|(?:the|this) (?:\w+ ){{0,2}}{_DOCS} (?:currently|still|only|claims)\b"
)
_NAMES_SOMETHING = re.compile(
    r"`|\{\{|\b(?:an?|some|one) (?:[\w-]+ ){0,2}(?:example|sample|snippet|diagram|screenshot|link|pointer|section|paragraph"
    r"|sentence|note|warning|table|mention|entry|explanation|word|line|list|walkthrough|callout)s?\b"
)
_PAST_OR_PRESENT_PAGE = re.compile(
    rf"\b(?:was|were|had|did|got|ran|went|broke|took|tried|(?<!is )(?<!be )(?<!are )(?<!a )\w{{3,}}[^e\W]ed|my)\b"
    rf"|\b(?:{_DOCS}|it) (?:\w+ )?(?:says?|claims?|shows?|lists?|suggests?|tells?|has|gives?)\b"
)
_USER_STORY = re.compile(r"as an? [^,]{1,60},? (?:i|we) (?:want|need|would|'d)")
_POINTS_BACK = re.compile(
    rf"\b(?:{EDIT_VERBS}|\w+ing)(?: all(?: of)?)? (?:it|this|that|them|these|those|so|both)"
    r"(?: (?:out|clear\w*|up|too|somewhere|explicit\w*|as well|please))*(?: (?:to|in|on|from) .{1,80})?\W*$"
    r"|^(?:it|this|that|they|these|both) (?:\w+ )?(?:should|needs?|must|ought|deserves?|is worth|has to)"
    r"(?: to)?(?: really| also)?(?: be)? (?:\w+(?:ed|ing)|go)\b(?: (?:to|in|on|from) .{1,80}| \w+)?\W*$"
    r"|^(?:it|this|that) belongs\b|^please (?:fix|update|correct|clarify|document)\W*$"
)


def is_imperative(text: str) -> bool:
    return bool(_IMPERATIVE.match(text))


def is_request(text: str) -> bool:
    return is_imperative(text) or (bool(_WISH.search(text)) and not _is_about_people(text))


def is_complaint(text: str) -> bool:
    """It names something that the docs lack, or corrects them."""
    return bool(_COMPLAINT.search(text))


def is_question(text: str) -> bool:
    return text.endswith("?") and not re.match(
        r"(?:any )?(?:thoughts|ideas)|(?:am|can|could|should) i\b|wdyt|.{0,12}$", text
    )


def may_be_wish(text: str) -> bool:
    """It has no asking word, but names a part of a page that could be added, or a piece of code."""
    return (
        bool(_NAMES_SOMETHING.search(text)) and not is_story(text) and not _PAST_OR_PRESENT_PAGE.search(text)
    )


def adds_to_request(text: str) -> bool:
    """After a request, such a sentence is one too."""
    opens = re.match(
        r"(?:also|and|plus|so (?:does|do|is|are)|same|likewise|similarly|ditto|second|third|finally|lastly)\b",
        text,
    )
    return bool(opens or re.search(r"\b(?:too|as well|either)\W*$", text)) and not is_story(text)


def is_story(text: str) -> bool:
    """It tells what happened, or how things stand today."""
    return bool(_STORY.match(text))


def is_user_story(text: str) -> bool:
    return bool(_USER_STORY.match(text))


def is_form_prompt(text: str) -> bool:
    """A form's instruction to the ticket's writer."""
    return bool(re.match(r"(?:please )?(?:describe|link to|provide|tell us|suggest a|.*\byour?\b)", text))


def is_pledge(text: str) -> bool:
    """What a form has its writer tick."""
    return bool(_PLEDGE.match(text))


def points_back(text: str) -> bool:
    """It asks for what the sentence before it named, as "Please document this" does."""
    return bool(_POINTS_BACK.search(text))


def reason_to_drop(text: str) -> str | None:
    # What follows "that" is for the page to say, whatever its words are.
    own_words = re.split(r" (?:that|how|why|whether) ", text)[0] if is_request(text) else text
    if _DECLINED.search(own_words):
        return "out of scope"
    is_edit = is_imperative(text) and not re.search(r"\b(?:team|channel|merg\w+|pr|ticket)\b", own_words)
    return "not an edit of the docs" if _CHORE.search(own_words) and not is_edit else None


def _is_about_people(text: str) -> bool:
    """In "I need this for work" or "users have to guess", nobody asks for an edit."""
    if re.search(rf"\b(?:please|{_DOCS}|{_TOLD}\w*)\b", text.replace(" not ", " ")):
        return False
    return bool(
        re.match(
            r"(?:i|they|users|people|customers|operators)(?: \w+)? (?:need|ha(?:ve|s) to|should)\b", text
        )
    )
