"""An Airflow failure callback that tells Flowmedic about a Dataflow launch that failed.

Put this file beside your DAGs, grant Airflow's account roles/pubsub.publisher on the topic, and pass

    on_failure_callback=notify_flowmedic("projects/my-project/topics/flowmedic", project="my-project")

to the operator that launches the job. Needs Python 3.10 and google-cloud-pubsub.
"""

from __future__ import annotations

import json
import re
import traceback
from collections.abc import Callable
from datetime import datetime, timezone
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from airflow.utils.context import Context

JOB_ID = re.compile(r"\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d-\d+")
MAX_ERROR_CHARACTERS = 50_000
PUBLISH_TIMEOUT_SECONDS = 30


def build_message(
    pipeline: str, project: str, region: str, failure: BaseException | str | None, link: str, now: datetime
) -> bytes:
    """Returns the message that docs/setup.md describes."""
    if isinstance(failure, BaseException):
        error = "".join(traceback.format_exception(failure))
    else:
        error = failure or "The task failed without an exception."
    message = {
        "pipeline": pipeline,
        "error": error[-MAX_ERROR_CHARACTERS:],
        "link": link,
        "project": project,
        "region": region,
        "time": now.isoformat(),
    }
    # With the id, a job that did start is one incident, however it is announced.
    if job_id := JOB_ID.search(error):
        message["job_id"] = job_id.group()
    return json.dumps(message).encode()


def notify_flowmedic(topic: str, project: str, region: str = "", pipeline: str = "") -> Callable[[Context], None]:
    """Returns a callback. Give as pipeline the jobs' name without its date; it defaults to the DAG's id."""

    def callback(context: Context) -> None:
        from google.cloud import pubsub_v1  # here, so that parsing the DAG stays quick

        task = context["task_instance"]
        data = build_message(
            pipeline or task.dag_id,
            project,
            region,
            context.get("exception"),
            getattr(task, "log_url", None) or "",
            datetime.now(timezone.utc),
        )
        pubsub_v1.PublisherClient().publish(topic, data).result(timeout=PUBLISH_TIMEOUT_SECONDS)

    return callback
