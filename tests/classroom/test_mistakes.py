from autograder.classroom.mistakes import SharedMistake, mistakes_in
from autograder.result import CheckResult, Finding, Result


def test_a_finding_is_one_mistake_however_many_checks_it_fails():
    checks = [
        CheckResult(id=name, function="f", score=0, max_score=1, status="failed", title=name)
        for name in ("Empty.", "Long.", "Short.")
    ]
    findings = [
        Finding(function="f", message="Got 3.", cost=2, checks=["Empty.", "Long."], line=4),
        Finding(function="f", message="Got 5.", cost=1, checks=["Short."], name="off by one"),
    ]
    facts = dict.fromkeys(["assignment", "file", "isolation", "sha256", "course"], "")
    result = Result(**facts, score=0, max_score=3, checks=checks, findings=findings)
    assert mistakes_in(result) == {
        SharedMistake("f", 'fails "Empty."'): findings[0],
        SharedMistake("f", "off by one"): findings[1],
    }
