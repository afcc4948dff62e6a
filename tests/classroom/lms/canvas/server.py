"""A small Canvas on the loopback address, written from its API documentation.

It pages every list, wants the token, keeps files on a second server that must never see the
token, gives a group one grade, and fails when a test tells it to. All people are made up.
"""

import itertools
import threading
from contextlib import contextmanager
from urllib.parse import urlencode

from flask import Flask, abort, jsonify, redirect, request
from werkzeug.serving import make_server

TOKEN = "7~not-a-real-token"
TEACHER = 1
PAGE = 2
DUE = "2026-02-21T04:59:59Z"
COURSE = "/api/v1/courses/12"
ASSIGNMENT = f"{COURSE}/assignments/5501"


@contextmanager
def serving(app):
    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=[0.01])
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}"
    finally:
        server.shutdown()
        thread.join()


def paged(items):
    page = int(request.args.get("page", 1))
    response = jsonify(items[(page - 1) * PAGE : page * PAGE])
    if page * PAGE < len(items):
        query = urlencode(request.args.to_dict(flat=False) | {"page": page + 1}, doseq=True)
        response.headers["Link"] = f'<{request.base_url}?{query}>; rel="next"'
    return response


class FakeCanvas:
    site = storage = ""

    def __init__(self):
        self.assignment = {
            "id": 5501,
            "course_id": 12,
            "name": "HW 3",
            "points_possible": 20.0,
            "grading_type": "points",
            "grade_group_students_individually": False,
        }
        self.users, self.submissions, self.files = {}, {}, {}
        self.unconfirmed = set()
        self.late_policy = None
        self.requests = []
        self.trouble = lambda: None
        """Called before each request. What it returns is the answer."""
        self.trouble_after = lambda: None
        self.ids = itertools.count(9000001)

    def enrol(self, user, name, section=1, due=DUE):
        self.users[user] = {
            "id": user,
            "sortable_name": name,
            "login_id": f"u{user}",
            "enrollments": [{"course_section_id": section}],
        }
        self.submissions[user] = {
            **{"user_id": user, "assignment_id": 5501, "cached_due_date": due, "late": False},
            **dict.fromkeys(["submitted_at", "score", "entered_score", "excused", "body", "url"]),
            "group": {"id": None, "name": None},
            "submission_comments": [],
        }

    def hand_in(self, users, files, time="2026-02-20T18:00:00Z", group=None):
        attachments = []
        for name, text in files.items():
            self.files[number := next(self.ids)] = text.encode()
            url = f"{self.site}/files/{number}/download?verifier=x"
            attachments.append(
                {"id": number, "display_name": name, "size": len(text.encode()), "url": url}
            )
        for user in users:
            submission = self.submissions[user]
            submission.update(attachments=attachments, submitted_at=time)
            submission["late"] = time > submission["cached_due_date"]
            if group:
                submission["group"] = {"id": 300 + users[0], "name": group}

    def grade(self, user, score):
        group = self.submissions[user]["group"]["id"]
        is_shared = group and not self.assignment["grade_group_students_individually"]
        for other, submission in self.submissions.items():
            if other == user or (is_shared and submission["group"]["id"] == group):
                deduction = 2 if self.late_policy and submission["late"] else 0
                submission["entered_score"] = score
                submission["score"] = score and score - deduction

    def comment(self, user, text, author=TEACHER, files=()):
        self.submissions[user]["submission_comments"].append(
            {"id": next(self.ids), "author_id": author, "comment": text, "attachments": files}
        )

    def scores(self):
        return {user: one["entered_score"] for user, one in self.submissions.items()}

    def reports(self, user):
        comments = self.submissions[user]["submission_comments"]
        return [self.files[file["id"]].decode() for one in comments for file in one["attachments"]]

    def shown(self, submission):
        left_out = {"group", "submission_comments"}.difference(request.args.getlist("include[]"))
        return {key: value for key, value in submission.items() if key not in left_out}

    def api(self):
        app = Flask("canvas")

        @app.before_request
        def guard():
            self.requests.append((request.method, request.path))
            if request.headers.get("Authorization") != f"Bearer {TOKEN}":
                errors = {"errors": [{"message": "Invalid access token."}]}
                return errors, 401, {"WWW-Authenticate": 'Bearer realm="canvas-lms"'}
            return self.trouble()

        @app.get(COURSE)
        def course():
            return {"id": 12, "name": "CS 1", "time_zone": "America/New_York"}

        @app.get(f"{COURSE}/search_users")
        def users():
            assert request.args.getlist("enrollment_type[]") == ["student"]
            return paged(list(self.users.values()))

        @app.get(f"{COURSE}/sections")
        def sections():
            return paged([{"id": n, "name": f"Lab {n}"} for n in (1, 2, 3)])

        @app.get(f"{COURSE}/late_policy")
        def late_policy():
            return {"late_policy": self.late_policy or abort(404)}

        @app.get(ASSIGNMENT)
        def assignment():
            return self.assignment

        @app.get(f"{ASSIGNMENT}/submissions")
        def submissions():
            return paged([self.shown(one) for one in self.submissions.values()])

        @app.route(f"{ASSIGNMENT}/submissions/<int:user>", methods=["GET", "PUT"])
        def submission(user):
            if request.method == "GET":
                return self.shown(self.submissions[user])
            if score := request.form.get("submission[posted_grade]"):
                self.grade(user, float(score))
            if text := request.form.get("comment[text_comment]"):
                ids = request.form.getlist("comment[file_ids][]", int)
                assert self.unconfirmed.isdisjoint(ids)
                self.comment(user, text, files=[{"id": number} for number in ids])
            return self.trouble_after() or self.shown(self.submissions[user])

        @app.post(f"{ASSIGNMENT}/submissions/<int:user>/comments/files")
        def start_upload(user):
            self.unconfirmed.add(number := next(self.ids))
            return {"upload_url": f"{self.storage}/", "upload_params": {"key": number}}

        @app.get("/api/v1/files/<int:number>/create_success")
        def confirm_upload(number):
            self.unconfirmed.remove(number)
            return {"id": number, "url": f"{self.site}/files/{number}/download"}

        @app.get("/files/<int:number>/download")
        def download(number):
            return redirect(f"{self.storage}/{number}")

        return app

    def file_store(self):
        app = Flask("storage")

        @app.before_request
        def guard():
            return ("This server must not get the token.", 400) if request.authorization else None

        @app.get("/<int:number>")
        def read(number):
            return self.files[number] if number in self.files else abort(404)

        @app.post("/")
        def write():
            self.files[number := int(request.form["key"])] = request.files["file"].read()
            return redirect(f"{self.site}/api/v1/files/{number}/create_success", 303)

        return app
