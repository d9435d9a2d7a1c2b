"""Split a sentence into its main clauses, each with its opening words, subject and predicate.

A cut is made only where the grammar is plain. Words that stay together are still true.
"""

import re
from dataclasses import dataclass, replace

from synthosp.extract.record.words import JOINTS, MEASURED, Run, is_inside_name
from synthosp.extract.sections import OBJECTIVE

# What may be a verb, straight after a pronoun.
_AFTER_PRONOUN = re.compile(r"PA*[XZzWEVv]")
# A verb that follows one of these is no main verb: "to have", "the leaves".
_BEFORE_NO_VERB = "TXYDIJ"


@dataclass(frozen=True)
class Clause:
    # What comes before the subject, such as "two days ago" and "on examination".
    openers: tuple[Run, ...]
    # Empty if there is no verb, and then the predicate is all the words.
    subject: Run
    predicate: Run
    # Its subject is that of the clause before.
    is_continued: bool = False
    # Who tells it, in "his wife says that".
    informant: Run | None = None

    @property
    def whole(self) -> Run:
        return self.predicate if self.is_continued else self.subject.through(self.predicate)


def clauses_of(run: Run, subject: Run | None = None) -> list[Clause]:
    """With a `subject`, the run begins with its verb."""
    clauses: list[Clause] = []
    speaker, informant = subject, None
    while rest := run.trimmed():
        # In "was restless, experienced a tremor, and had", the participle is a past tense.
        goes_on = subject is not None and bool(re.match("ED" if clauses else "V|ND", rest.shape))
        openers, rest = ((), rest) if goes_on else _opened(rest)
        is_continued = goes_on or (subject is not None and _begins_predicate(rest))
        while (told := _reported(rest, is_continued=is_continued)) is not None:
            informant = speaker if is_continued else rest[: main_verb(rest)]
            speaker = informant
            later, rest = _opened(told)
            openers, is_continued = openers + later, False
        verb = 0 if is_continued else main_verb(rest)
        end = _end_of_clause(rest, verb)
        verb = verb if verb is None or verb <= end else None
        if not is_continued:
            subject = rest[:verb].trimmed() if verb else None
            speaker = speaker if informant else subject
        own = subject or rest[:0]
        if (
            is_continued
            and informant
            and speaker
            and rest.without("@adverb").after("@tells|@opines")
        ):
            own = speaker
        clause = Clause(openers, own, rest[verb or 0 : end].trimmed(), is_continued, informant)
        clauses.append(_with_shared_openers(clause, clauses[-1]) if clauses else clause)
        run = rest[max(end, 1) :]
    return [each for each in clauses if each.predicate]


def _with_shared_openers(clause: Clause, before: Clause) -> Clause:
    """In "last year he fell and broke his hip", both happened last year."""
    is_alike = is_past(clause.predicate) == is_past(before.predicate)
    # "Has felt weak and gained weight" has one auxiliary for both.
    is_alike = is_alike or (clause.predicate.shape[:1] == "E" and before.predicate.word(0) == "has")
    if clause.openers or not is_alike or clause.predicate.after("now|currently"):
        return clause
    is_shared = clause.is_continued or not clause.subject
    return replace(clause, openers=before.openers) if is_shared else clause


def is_past(predicate: Run) -> bool:
    verb = predicate.trimmed("A")[:1]
    if verb.shape == MEASURED or "M" in verb.shape:
        return bool(re.search(r"\b(?:was|were)\b", verb.text))
    return verb.shape in ("W", "E") or verb.word(0) in ("was", "were", "had", "did", "didn't")


def _opened(run: Run) -> tuple[tuple[Run, ...], Run]:
    """The words before the subject, in their parts, and the rest."""
    openers: list[Run] = []
    before = Run(run.sentence, max(run.first - 1, 0), run.first)
    if before.has("concedes") and (short := re.match("A*[JEN]{1,2}(?=,[PD])", run.shape)):
        # "Although shorter, he".
        openers, run = [before.through(run[: short.end()])], run[short.end() + 1 :]
    while (size := _opener_size(run)) and run[size:].trimmed():
        openers.append(run[:size].trimmed())
        run = run[size:].trimmed()
    return tuple(openers), run


def _opener_size(run: Run) -> int:
    shape = run.shape
    for cue in ("@idle_opener", "@examination_opener", "@time_phrase", "@time_word"):
        rest = run.after(cue)
        if rest and (
            rest.shape[0] in ",:PDKM" or (cue == "@time_phrase" and _begins_predicate(rest))
        ):
            return len(run) - len(rest)
    if run.after("(?:only|even) s?he") is not None:
        return 0
    if shape[:1] not in tuple("ISTAGE") and not run.after("@time_phrase|@lapse"):
        return 0
    for at in range(1, len(run)):
        follows_comma = shape[at - 1] == "," and shape[at] not in JOINTS
        if follows_comma and shape[0] != "E" and _can_follow_opener(run[at:]):
            return at
        is_subject = run[at:].after("@patient_word|there") is not None and shape[at] in "PD"
        is_free = shape[at - 1] not in "SRITCB" and not re.search("[XZW]", shape[:at])
        is_free = is_free and run.word(at - 1) not in ("times", "occasions")
        if is_subject and is_free and main_verb(run[at:]) in (1, 2):
            return at
    return 0


def _can_follow_opener(run: Run) -> bool:
    if run.word(0) in ("which", "who"):
        return False
    if run.shape[0] in "ISA":
        return bool(_opener_size(run))
    # The commas of "irregular, dark brown, round bodies are seen" are within the subject.
    described = re.match("(?:A*J+,)+(?=J)", run.shape)
    run = run[described.end() :] if described else run
    before_comma = run[: run.shape.index(",")] if "," in run.shape else run
    has_verb = main_verb(before_comma) is not None or bool(re.match("[DNJ]*[KM]", run.shape))
    return has_verb or (run.shape[0] == "D" and main_verb(run) is not None)


def _reported(run: Run, *, is_continued: bool) -> Run | None:
    """The clause after "she says that"."""
    teller = "" if is_continued else "(?:@informant|@history_frame) "
    rest = run.after(rf"{teller}(?:(?:@adverb|\w+ly) )?@tells|@impersonal_report")
    if not rest:
        return None
    is_own = is_continued or run.after("@patient_word") is not None
    if is_own and run.until(rest).has("only_says") and _is_opinion(rest.without("that").trimmed()):
        return None
    if rest.word(0) == "that":
        return rest[1:].trimmed() or None
    if rest.shape[0] == "G" and run.until(rest).has("may_take_list"):
        # "Recalls living with his wife" is not "is living".
        return None
    subject = _opened(rest.trimmed())[1]
    verb = main_verb(subject)
    is_clause = verb and not re.search("[,CR]", subject.shape[:verb]) and subject.shape[0] in "PD"
    says = not run.until(rest).has("may_take_list")
    is_sure = verb and (
        says or subject.shape[0] == "P" or subject[verb:].trimmed("A").shape[0] in "XZW"
    )
    return rest.trimmed() if is_clause and is_sure else None


def _is_opinion(run: Run) -> bool:
    """It must stay the speaker's: "the police are spying on him", "he would be better off dead"."""
    verb = main_verb(run)
    if run.has("persecutes"):
        return True
    if not verb or _opener_size(run):
        return False
    subject = run[:verb]
    is_of_patient = subject.mentions or subject.has("of_patient") or subject.has("patient_noun")
    is_of_patient = is_of_patient or subject.is_all(r"there|the \w+ing")
    return not is_of_patient or run.after("@holds_opinion") is not None


def main_verb(run: Run) -> int | None:
    """Where the predicate begins, with any adverbs before its verb."""
    shape = run.shape
    is_agreed = shape[:2] == "PN" and (run.word(0) == "you" or run.word(1).endswith("s"))
    if _AFTER_PRONOUN.match(shape) or is_agreed:
        return 1
    likely, owed = None, 0
    for at in range(1, len(shape)):
        before = len(shape[:at].rstrip("A"))
        previous, own = shape[before - 1] if before else "", shape[at]
        if own in ";K" or (own == "B" and likely):
            break
        if own == "R" or (own == "P" and previous not in "IT"):
            owed += own == "R" or previous != "R"
        elif not previous or previous in _BEFORE_NO_VERB.replace("J", "J" * (own != "X")):
            continue
        elif owed and (own in "XZW" or (previous in "PR" and own in "zEVvN")):
            owed -= not (own == "N" and not run.word(at).endswith("s"))
        elif own in "XZW":
            if previous not in "CB" and (previous != "," or likely is None):
                return before
            if likely:
                break
        elif own == "V" and previous in "N(" and run[at:].after("@plural_shows") is not None:
            return before
        elif likely is None and previous in 'Nzv("#' and _may_be_verb(run, before, at):
            likely = before
    return likely


def _may_be_verb(run: Run, before: int, at: int) -> bool:
    """A word that may also be a noun or a participle, if no plainer verb follows."""
    own, following = run.shape[at], run.shape[at + 1 : at + 2]
    if is_inside_name(run, at):
        return False
    if own in "Vv":
        subject = run[:before].trimmed("(")
        is_plural = subject.word(-1).endswith("s") or "C" in subject.shape
        is_plural = is_plural or (own == "V" and following in tuple("MD:"))
        return is_plural and (own == "V" or following in tuple("DI#SAT"))
    if own == "z":
        return (
            following in tuple("DI#SATJGPR" + "EN" * run[:at].is_all("@examiner"))
            and run.word(at + 1) != "of"
        )
    return own == "E" and run.shape[0] in "DP" and run.word(at + 1) != "by"


def _begins_predicate(run: Run) -> bool:
    shape = run.trimmed("A").shape if run.shape.strip("A") else ""
    if run.after("@plural_tells"):
        return True
    # "Dilated ducts can be seen" has its own subject.
    return bool(re.match(r"[XZW]|z(?![,C]|$)|E(?![,C]|$|J*N+X)", shape)) and run.word(1) != "of"


def _end_of_clause(run: Run, verb: int | None) -> int:
    shape, embedded = run.shape, ""
    subject = run[: verb or 0]
    if subject.word(0) == "no" and (joined := subject.ending("and @patient_word")):
        # "No past history and the patient takes" begins with a clause that has no verb.
        return joined.first - run.first
    has_verb = verb is not None
    for at in range(verb or 0, len(shape)):
        own = shape[at]
        has_verb = has_verb or own == MEASURED
        if own == ";" or (own == ":" and shape[at + 1 : at + 2] == "P"):
            return at
        if own == "R" or (own == "S" and main_verb(run[at + 1 :][:6])):
            embedded = own
        if own == "R" and run.word(at) == "that" and run.word(at + 1) in ("despite", "although"):
            # The clause after the concession is the one that "that" leads to.
            break
        if own not in ",CB" or shape[at - 1] in JOINTS or not has_verb or is_inside_name(run, at):
            continue
        if shape[at - 1 : at + 2] in ("R,B", "R,S"):
            # "Noting that, although" goes on to the end.
            break
        following = run[at:].trimmed()
        joint = run[at:].until(following)
        if not following or joint.word(-1) in ("or", "nor", "and/or"):
            continue
        if shape[at - 1] in "KM" and following.after("@of_vital_sign") is not None:
            continue
        if following.after("@examiners_verb") and run.after("@examiner") is not None:
            return at
        is_strong = "," in joint.shape and len(joint) > 1
        if _is_new_clause(run[:at], joint, following):
            if not embedded or "," in joint.shape or following.after("@patient_word"):
                return at
        elif _is_new_predicate(run[verb or 0 : at], joint, following) and verb is not None:
            is_patients = following.without("@adverb").after("@patients_verb") is not None
            if not embedded or is_patients or (is_strong and embedded == "S"):
                return at
    return len(run)


def _is_new_clause(before: Run, joint: Run, run: Run) -> bool:
    if run.after("@tests_show") is not None:
        return True
    # In "open and deviated upward, he is", the participle still belongs to the first clause.
    may_open = joint.shape != "," and not (joint.shape == "C" and re.match("A*E", run.shape))
    run = _opened(run)[1] if may_open or run.after("@time_phrase") else run
    shape = run.shape
    if _AFTER_PRONOUN.match(shape) or re.match("[DJN]{0,3}K", shape):
        return True
    if len(joint) > 1 and re.match("D[^XZWEP,;]{1,6},PA*[XZWE]", shape):
        # ", and both times during practice, he fainted."
        return True
    verb = main_verb(run)
    if not verb or shape[0] not in "DNJ#vzEG" or re.search("[,R;:BS]", shape[:verb]):
        return False
    if run[verb:].is_all("@shows") and not run.sentence.text.endswith(":"):
        # Nothing follows the "shows" of "and her television shows".
        return False
    # In "cervical and inguinal nodes are enlarged", the subject began earlier.
    is_shared = (
        bool(re.search("[,CZ]J$", before.shape)) and shape[0] == "J" and "X" not in before.shape
    )
    is_strong = len(joint) > 1 or joint.shape == "B" or shape[0] == "D"
    is_sure = run[verb:].trimmed("A").shape[0] in "XZW" or (shape[0] == "D" and len(joint) > 1)
    is_plural = run[verb:].after("are|were|have|do") is not None
    return is_sure and not is_shared and ("C" not in shape[:verb] or (is_strong and is_plural))


def _is_new_predicate(before: Run, joint: Run, run: Run) -> bool:
    run = run.without("@time_phrase")
    shape = run.shape.lstrip("A")
    if re.match("XA*Y?(?:[IS]|$)", shape):
        # "And has been for years" needs the words before it.
        return False
    if joint.shape == "," and is_negative(before) and _ends_in_or(run):
        # "Does not smoke, drinks, or uses drugs" is a slip, and denies all three.
        return False
    if run.without("@adverb").after("@patients_verb|@tells that") is not None and shape[:1] != "E":
        return shape[1:2] not in ("", ",", "C") or shape[0] != "z"
    if run.after("@plural_tells") and "B" in joint.shape:
        return True
    if re.match("[XZW]", shape):
        # "Has fallen and developed a limp" has one auxiliary for both.
        return shape[0] != "W" or not re.match("A*XA*[YEWV]", before.shape) or "B" in joint.shape
    is_listing = before.without("@adverb").after("@lists") is not None
    if shape[:1] == "z":
        is_present = not is_past(before) and run.trimmed("A").word(1) != "of"
        if is_present and run.word(0) == "looks":
            return True
        return is_present and shape[1:2] in tuple("D#G" if is_listing else "D#IATGJNSP")
    if run.without(r"\w+ly").after("@plainly_verb") is not None:
        return True
    if shape[:1] == "E":
        return "B" in joint.shape or (is_past(before) and not is_listing and shape[1:2] == "D")
    return False


def _ends_in_or(run: Run) -> bool:
    joint = re.search("[CB;]", run.shape)
    return bool(joint and run.shape[joint.start() - 1] == "," and run.word(joint.start()) == "or")


def without_copula(predicate: Run) -> Run:
    """Before a participle of the story it stays, or "is denied" would read as "denied"."""
    rest = predicate.after("(?:also )?is(?: also)?(?! to )")
    is_passive = (
        rest and re.match("A*[EW]", rest.shape) and rest.without(r"\w+ly").after("@state") is None
    )
    is_story = predicate.sentence.segment.section not in OBJECTIVE
    is_story = is_story or predicate.after("@is_history") is not None
    return rest if rest and not (is_passive and is_story) else predicate.without("also")


def is_negative(predicate: Run) -> bool:
    return predicate.without("@adverb").after("@verb_denial") is not None
