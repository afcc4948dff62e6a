"""The marking page's web server. Only this computer can reach it, and only with its token."""

import logging
import secrets
import socket
import threading
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request, url_for
from werkzeug.datastructures import MultiDict
from werkzeug.serving import BaseWSGIServer, make_server

from autograder.classroom.marking.marker import Marker
from autograder.classroom.marking.page import MarkingPage
from autograder.errors import UserError
from autograder.report.html.pages import environment

HOST = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'none'",  # marking.html has the rest.
    "Referrer-Policy": "no-referrer",  # The token is in the address.
    "X-Content-Type-Options": "nosniff",
}


def open_server(marker: Marker, port: int) -> tuple[BaseWSGIServer, str]:
    """The server, already listening, and the address to open."""
    token = secrets.token_urlsafe(24)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # Its log would show the token.
    try:
        with socket.create_server((HOST, port)) as listener:
            app = create_app(marker, token)
            server = make_server(HOST, port, app, threaded=True, fd=listener.fileno())
    except OSError as error:
        raise UserError(f"Cannot use port {port}: {error.strerror}. Choose another.") from error
    return server, f"http://{HOST}:{server.socket.getsockname()[1]}/?token={token}"


def create_app(marker: Marker, token: str) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=400_000, TRUSTED_HOSTS=[HOST, "localhost"])
    template = environment(Path(__file__).with_name("templates")).get_template("marking.html")
    one_at_a_time = threading.Lock()

    @app.before_request
    def require_token() -> None:
        if not secrets.compare_digest(request.args.get("token", "").encode(), token.encode()):
            abort(_plain("Open the whole address that `autograder mark` printed.", 403))

    @app.url_defaults
    def add_token(endpoint: str, values: dict[str, Any]) -> None:
        values["token"] = token

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(UserError)
    @app.errorhandler(OSError)
    def explain(error: Exception) -> Response:
        return _plain(str(error), 400)

    @app.route("/", methods=["GET", "POST"])
    def show() -> str:
        with one_at_a_time:
            if request.method == "POST":
                with marker.locked():
                    _change(_current_page(marker), request.form)
            return template.render(page=_current_page(marker), url_for=url_for, token=token)

    return app


def _current_page(marker: Marker) -> MarkingPage:
    marker.folder.refresh()
    chosen = {name: request.args.get(name, "") for name in ("student", "section", "mistake")}
    return MarkingPage(marker, **chosen)


def _change(page: MarkingPage, form: MultiDict[str, str]) -> None:
    marker, work = page.marker, page.folder.works.get(page.student)
    if not work or work.version != form["version"]:
        raise UserError("This student's hand-in has changed. Reload the page.")
    match form["do"]:
        case "points":
            marker.give_points(work, form["item"], form["points"], form.get("reason", ""))
        case "comment":
            line = max(form.get("line", 0, type=int), 0) or None
            places = page.makers_of(form.get("everyone", "")) or [(work, line)]
            marker.comment(places, form["comment"], form.get("replaces", ""))
        case "delete" | "delete everywhere":
            marker.delete_comment(work, form["mark"], everywhere=form["do"] != "delete")
        case "confirm":
            marker.confirm(work)
        case _:
            abort(400)


def _plain(text: str, status: int) -> Response:
    return Response(text, status, mimetype="text/plain")
