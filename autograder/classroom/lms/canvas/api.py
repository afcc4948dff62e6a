"""Talking to Canvas: the token, patience with its rate limit, and its errors in plain words."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import requests
from canvasapi import exceptions
from canvasapi.course import Course
from canvasapi.requester import Requester
from requests.adapters import HTTPAdapter

from autograder.errors import UserError

TOKEN = "CANVAS_TOKEN"
WAITS = (1, 2, 4, 8, 16, 32, 64)
"""Seconds before each further try."""
_TIMEOUT = 60
# Without TLS the token could be read on its way, so plain HTTP is only for this machine.
_ADDRESS = re.compile(
    r"(?P<site>https://[\w.-]+(?::\d+)?|http://(?:localhost|127\.0\.0\.1)(?::\d+)?)"
    r"/courses/(?P<course>\d+)/assignments/(?P<assignment>\d+)(?![^/?#])"
)
_CAUSES = {
    exceptions.InvalidAccessToken: f"Canvas does not accept the token in {TOKEN}. Has it expired?",
    exceptions.RateLimitExceeded: "Canvas keeps saying that its rate limit is exceeded.",
    exceptions.Unauthorized: "Canvas refused: the token's owner may not do this in that course.",
    exceptions.ResourceDoesNotExist: "Canvas has no such course, assignment or student.",
    requests.JSONDecodeError: "The server's answer is not Canvas's. Is the address right?",
    requests.Timeout: f"Canvas did not answer within {_TIMEOUT} seconds.",
}


@dataclass(frozen=True)
class Connection:
    """One assignment in Canvas. `course` and `assignment` are canvasapi's objects."""

    url: str
    requester: Requester
    course: Any
    assignment: Any

    def charges_for_lateness(self) -> bool:
        # A course without a policy has none to fetch, and not every grader may see it.
        with suppress(
            exceptions.ResourceDoesNotExist, exceptions.Unauthorized, exceptions.Forbidden
        ):
            return bool(self.course.get_late_policy().late_submission_deduction_enabled)
        return False


@contextmanager
def connect(url: str) -> Iterator[Connection]:
    """Whatever goes wrong with Canvas inside the block becomes a UserError."""
    if not (address := _ADDRESS.match(url.strip())):
        raise UserError(
            "Give the address of the assignment's page in Canvas, such as "
            "https://canvas.example.edu/courses/123/assignments/456."
        )
    token = os.environ.get(TOKEN, "").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise UserError(
            f"Put your access token, and nothing else, in the environment variable {TOKEN}. "
            "Canvas makes one under Account, Settings, New Access Token."
        )
    site = address["site"].lower()
    requester = Requester(site, token)
    # canvasapi has no setting for timeouts or retries.
    for scheme in ("https://", "http://"):
        requester._session.mount(scheme, _PatientAdapter(site, token))
    try:
        course = Course(requester, requester.request("GET", f"courses/{address['course']}").json())
        assignment = course.get_assignment(address["assignment"])
        if getattr(assignment, "anonymize_students", False):
            raise UserError(f"{assignment.name} is graded anonymously, so Canvas hides who is who.")
        yield Connection(address[0], requester, course, assignment)
    except (exceptions.CanvasException, requests.RequestException) as error:
        cause = _CAUSES.get(type(error)) or f"A request to Canvas failed: {error}"
        cause = cause.replace(token, "[token]")[:400]
        raise UserError(f"{cause}\nIt is safe to run the same command again.") from None
    finally:
        requester._session.close()


def group_label(submission: Any) -> str:
    """Short, and different for each group. Empty for a student who worked alone."""
    group = getattr(submission, "group", None) or {}
    return f"{(group['name'] or '')[:30]} (group {group['id']})" if group.get("id") else ""


class _PatientAdapter(HTTPAdapter):
    def __init__(self, site: str, token: str) -> None:
        super().__init__()
        self._site, self._token = site, token

    def send(
        self, request: requests.PreparedRequest, *args: Any, **options: Any
    ) -> requests.Response:
        # Files are stored on other servers, which get no token. An upload ends back at the API.
        url = request.url or ""
        if url.startswith(f"{self._site}/api/v1/"):
            request.headers["Authorization"] = f"Bearer {self._token}"
        elif not url.startswith(f"{self._site}/"):
            request.headers.pop("Authorization", None)
        options["timeout"] = _TIMEOUT
        for wait in WAITS:
            response = super().send(request, *args, **options)
            if not _is_worth_repeating(response):
                return response
            response.close()
            time.sleep(wait)
        return super().send(request, *args, **options)


def _is_worth_repeating(response: requests.Response) -> bool:
    """A throttled request was not carried out. After a server error, a change may have been."""
    status = response.status_code
    is_throttled = status == 429 or (status == 403 and "Rate Limit Exceeded" in response.text)
    return is_throttled or (status >= 500 and response.request.method == "GET")
