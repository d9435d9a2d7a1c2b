"""Split a list into its noun phrases, and a noun phrase into its core and what trails it."""

import re
from dataclasses import dataclass

from synthosp.extract.record.chunks import NAMES
from synthosp.extract.record.words import JOINTS, Run, is_inside_name

# The most words in a phrase. What goes beyond it is the item's `detail`.
LONGEST_PHRASE = 10
# A word that can end a noun phrase.
_NOUNLIKE = 'Nzv#("GVMK'
_DENIAL = (
    r"(?:with )?no(?! longer)(?: @sign_of)?|without(?: any)?(?: @sign_of)?|neither|not(?= an? )"
)


@dataclass(frozen=True)
class Member:
    """One thing in a list, less the "no" before it."""

    run: Run
    is_denied: bool = False


def members_of(run: Run, *, is_denied: bool = False) -> list[Member]:
    members: list[Member] = []
    pieces, denies_all = _pieces(run.trimmed()), is_denied
    for index, piece in enumerate(pieces):
        rest = piece.after(_DENIAL)
        is_own_denial = bool(rest) and (not members or piece.word(0) in ("no", "neither"))
        if members and (
            _denies_part(members[-1].run, piece)
            if is_own_denial
            else not _stands_apart(members[-1], piece, pieces[index:])
        ):
            members[-1] = Member(members[-1].run.through(piece), members[-1].is_denied)
        elif rest and is_own_denial:
            members.append(Member(rest, is_denied=True))
        else:
            if members:
                # A verb such as "denies" governs its whole list.
                denies_all = denies_all and not re.search(
                    "[B;]", _joint(members[-1].run, piece).shape
                )
                is_denied = denies_all or _is_denied_too(members[-1], piece, pieces[index:])
            members.append(Member(piece, is_denied))
    return members


def _pieces(run: Run) -> list[Run]:
    """The runs between the commas and conjunctions."""
    joints = [e for e in re.finditer("[,;CB]+", run.shape) if not is_inside_name(run, e.start())]
    starts, ends = [0, *(e.end() for e in joints)], [*(e.start() for e in joints), len(run)]
    pieces: list[Run] = []
    for piece in reversed([run[a:b] for a, b in zip(starts, ends, strict=True) if a < b]):
        if pieces and _waits(run.until(piece).trimmed(), piece, pieces[0]):
            pieces[0] = piece.through(pieces[0])
        else:
            pieces.insert(0, piece)
    return pieces


def _waits(before: Run, piece: Run, following: Run) -> bool:
    """Whether the piece only describes the noun of the next: "tender, swollen joints"."""
    if not re.match(f"[AJE#]*[{_NOUNLIKE}]", following.shape):
        return False
    if len(piece) <= 2 and "-" in piece.word(-1) and not piece.mentions:
        return True
    if re.fullmatch("D?[AJE#]*[JE]", piece.shape):
        return not _names_alone(piece)
    joint = _joint(piece, following)
    if joint.shape == "C" and piece.is_all("@part") and following.after("@part"):
        # "Headache and hip and shoulder stiffness", but "pain in the knee and hip and back pain".
        return "I" not in before.shape and before.ending("@one_site") is None
    # "A gnawing, dull pain" and "lacy, purplish skin".
    may_describe = re.fullmatch("D?[AJE]*G", piece.shape) or piece.is_all(
        r"(?:an? )?\w{2,5}[^aeioy]y"
    )
    is_unnamed = piece.shape[0] == "D" or not piece.mentions
    return bool(may_describe and is_unnamed and re.match(",[JEG]", joint.through(following).shape))


def _names_alone(run: Run) -> bool:
    return any(each.end == run.end and each.kind in NAMES for each in run.mentions)


def _joint(before: Run, piece: Run) -> Run:
    return Run(piece.sentence, before.last, piece.first)


def _denies_part(before: Run, denial: Run) -> bool:
    """In "a rash with scaling and no blisters", the denial is about the rash."""
    return _joint(before, denial).shape == "C" and bool(list(before.find("with")))


def _stands_apart(member: Member, piece: Run, rest: list[Run]) -> bool:
    """Whether the piece is a new member, and not more of the one before."""
    before, shape = member.run, piece.shape
    joint = _joint(before, piece)
    if re.match("[DJNEA]*[MK]", shape) and not re.match("A*[IS]", shape):
        return before.shape[-1] in _NOUNLIKE or bool(re.search("[MK]", before.shape))
    if re.match("A*(?:[ISRTXYZWP]|[EG](?:[IDTSA]|$))|A+$", shape) or not re.search(
        f"[{_NOUNLIKE}]", shape
    ):
        return False
    if _goes_on(before, piece):
        return False
    head = piece[: _head_end(piece)]
    is_named = any(head.start <= each.start < head.end for each in piece.mentions)
    has_article = piece.word(0) in ("a", "an") or shape[0] == "#"
    ends_name = any(e.end == before.end and e.kind in (*NAMES, "symptom") for e in before.mentions)
    if before.shape[-1] not in _NOUNLIKE and not (ends_name or has_article):
        return before.shape[-1] == "A" and is_named
    is_site = before.without("@time_ahead").is_all("@one_site") or (
        before.shape[-1] == "J" and before.ending("@partly") is not None
    )
    if piece.is_all("@one_site") or (is_site and not has_article):
        return False
    is_comma = joint.shape[0] in ",;"
    if re.search("[RS]", before.shape):
        return is_named and (is_comma or has_article) and not _lists_within(before)
    if inner := list(before.find(r"without|no|not")):
        is_listed = any(
            _joint(a, b).word(-1) in ("or", "nor")
            for a, b in zip([before, *rest], rest, strict=False)
        )
        is_closed = bool(list(inner[-1].through(before).find("n?or")))
        return (is_closed or not is_listed) and (is_comma or has_article) and is_named
    if list(before.find("with|including|such as|and")) and "I" in before.shape and not is_comma:
        return is_named and has_article
    if re.search("[IT]", before.shape):
        return has_article or is_named
    return is_comma or has_article or is_named or len(piece) > 1


def _goes_on(before: Run, piece: Run) -> bool:
    """Whether the piece looks like a noun phrase, but only says more of what is before it."""
    if piece.after("@says_more|(?:diagnosed|treated|started) @time_phrase") is not None:
        return True
    if _shares_modifier(before, piece):
        return True
    if before.has("treated_with") and any(e.kind == "drug" for e in piece[:2].mentions):
        return True
    if _is_second_object(before, piece) or before.through(piece).is_all("@shares_head"):
        return True
    if (
        re.fullmatch("[JE]+N", before.shape)
        and before.ending("@part")
        and piece.after("@part(?= with)")
    ):
        # "Short arms and legs with".
        return True
    if before.is_all("(?:@owner )?@kin") or re.match("A+[JE]+[RS]", piece.shape):
        return True
    if piece.is_all("(?:@owner )?@kin"):
        return before.ending("@kin") is not None
    # "Trouble eating solids and drinking water."
    return (
        piece.word(0).endswith("ing")
        and len(piece) > 1
        and before.has("has_gerund")
        and (_joint(before, piece).shape == "C")
    )


def _is_second_object(before: Run, piece: Run) -> bool:
    """In "resistance to rifampin and isoniazid", both drugs follow the "to"."""
    is_bare = len(piece) == 1 or any(
        (e.kind, e.start, e.end) == ("drug", piece.start, piece.end) for e in piece.mentions
    )
    is_name = all(each.kind in ("drug", "lab") for each in piece.mentions)
    return is_bare and is_name and piece.shape[-1] == "N" and before.has("opens_names")


def _shares_modifier(before: Run, piece: Run) -> bool:
    """In "decreased touch and proprioception", the second names no finding by itself."""
    if before.after("(?:an? )?@shared_modifier") is None or re.search("[MKIT]", before.shape[2:]):
        return False
    if _joint(before, piece).shape == ",C" and "," not in before.shape:
        return False
    head = head_of(piece)
    if head.ending("panel|levels?|counts?|tests?") is not None:
        return not head.has("shared_modifier") and not re.search("[MK]", piece.shape)
    is_finding = any(
        head.start <= each.start < head.end and each.kind not in ("lab", "drug")
        for each in piece.mentions
    )
    return not is_finding and not head.has("shared_modifier") and head.shape[0] in "NvzE"


def _lists_within(run: Run) -> bool:
    """Whether a clause inside it may go on with a list of its own."""
    return bool(
        list(
            run.find("including|such as|for which|includes?|causes?|causing|shows|showed|revealed")
        )
    )


def _is_denied_too(member: Member, piece: Run, rest: list[Run]) -> bool:
    """A denial runs through a list that ends in "or". Otherwise each concept's own context decides."""
    if not member.is_denied:
        return False
    joint = _joint(member.run, piece)
    if "B" in joint.shape or ";" in joint.shape:
        return False
    joints = [_joint(a, b) for a, b in zip([member.run, *rest], rest, strict=False)]
    last = next((each for each in joints if "C" in each.shape), None)
    if last and last.word(-1) in ("or", "nor", "and/or"):
        return True
    if piece.after(
        "an?|normal|intact|elevated|increased|decreased|low|high|@affirming"
    ) is not None or re.search("[MK]", piece.shape):
        return False
    if not piece.mentions and ("," not in joint.shape or last is None):
        return True
    # Words that name no concept go with the next that do.
    return next((e.assertion == "absent" for each in rest for e in each.mentions), False)


def _head_end(run: Run) -> int:
    stop = re.search(f"(?<=[{_NOUNLIKE}])(?:[ITRS]|A*[EG][IDTS])", run.shape)
    return stop.start() if stop else len(run)


def _is_inside_term(run: Run, index: int) -> bool:
    """A name, or a finding of a few words such as "difficulty swallowing", is not cut."""
    word = run[index : index + 1]
    is_short = (e.start < word.start < e.end and e.text.count(" ") < 3 for e in word.mentions)
    return (
        is_inside_name(run, index)
        or any(is_short)
        or run[:index].ending("@takes_gerund") is not None
    )


def head_of(run: Run) -> Run:
    """The words up to the first preposition: "severe pain" in "severe pain in the back"."""
    return run[: _head_end(run)]


def core_end(run: Run, *, is_verbal: bool) -> int:
    """Where the phrase ends, and a clause or a participle begins that says more about it."""
    trailing = (
        r",DIR|,?(?:I?R|A*S)|,A*(?:I|G[IDTS#A])|,?B"
        if is_verbal
        else r",?DIR|,?(?:I?R|A*S|B)|,A*(?:I|[EG](?:[IDTS#A]|$))|(?<=[Nzv(])A*[EG][IDTS#]"
    )
    cuts = [e.start() for e in re.finditer(trailing, run.shape) if e.start()]
    cuts = [at + (run.word(at) == "ago") for at in cuts if run.shape[at - 1] != "C"]
    cuts = [at for at in cuts if not _is_inside_term(run, at)]
    if is_verbal and run.word_count <= LONGEST_PHRASE:
        return len(run)
    # "Two hours after meals" is one circumstance.
    end = next((at for at in cuts if not is_verbal or at > 2), len(run))
    if (
        run[end:].after("after|before|following|prior") is not None
        and (lapse := run[:end].ending("@stretch"))
        and lapse.first > run.first
    ):
        end -= len(lapse)
    while run[:end].word_count > LONGEST_PHRASE:
        earlier = [
            e.start() for e in re.finditer(rf"(?<![{JOINTS}I])(?:[IT]|,?C)", run.shape[:end])
        ]
        earlier = [
            at
            for at in earlier
            if run.shape[at] != ","
            and at > 1
            and run.word(at) != "of"
            and not is_inside_name(run, at)
        ]
        if not earlier:
            break
        end = earlier[-1]
    return end
