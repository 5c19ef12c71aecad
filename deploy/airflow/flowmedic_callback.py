"""An Airflow failure callback that tells Flowmedic about a Dataflow launch that failed.

Put this file beside your DAGs, grant Airflow's account roles/pubsub.publisher on the topic, and pass

    on_failure_callback=notify_flowmedic("projects/my-project/topics/flowmedic", project="my-project")

to the operator that launches the job. Needs Python 3.10 and google-cloud-pubsub.
"""

from __future__ import annotations

import json
import re
import traceback
from collections.abc import Callable, Mapping
from datetime import datetime, timezone
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from airflow.models import BaseOperator
    from airflow.utils.context import Context

JOB_ID = re.compile(r"\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d-\d+")
# The id in this refusal is that of the job which is in the way.
NAME_TAKEN = re.compile(r"already (an )?active job")
MAX_ERROR_CHARACTERS = 50_000
PUBLISH_TIMEOUT_SECONDS = 30


def describe_task(task: BaseOperator | None) -> dict[str, object]:
    """Returns the message's fields that the operator knows: its job, if one started, and the run's parameters."""
    job: Mapping[str, str] = getattr(task, "job", None) or {}
    body = getattr(task, "body", None) or {}
    flex_launch = body.get("launchParameter") or body.get("launch_parameter") or {}
    parameters: Mapping[str, object] | None = (
        flex_launch.get("parameters") or getattr(task, "parameters", None) or getattr(task, "pipeline_options", None)
    )
    is_rendered = "{{" not in str(parameters)  # a task can fail before Airflow fills in its templates
    fields: dict[str, object] = {
        "job_id": job.get("id") or getattr(task, "dataflow_job_id", None),
        "region": job.get("location"),
        "parameters": parameters if is_rendered else None,
    }
    return {name: value for name, value in fields.items() if value}


def build_message(
    pipeline: str,
    project: str,
    region: str,
    failure: BaseException | str | None,
    link: str,
    now: datetime,
    task: BaseOperator | None = None,
) -> bytes:
    """Returns the message that docs/setup.md describes."""
    if isinstance(failure, BaseException):
        error = "".join(traceback.format_exception(failure))
    else:
        error = failure or "The task failed without an exception."
    message: dict[str, object] = {
        "pipeline": pipeline,
        "error": error[-MAX_ERROR_CHARACTERS:],
        "link": link,
        "project": project,
        "region": region,
        "time": now.isoformat(),
    }
    # With the id, a job that did start is one incident, however it is announced.
    # A deferred operator has it only in its error.
    if (job_id := JOB_ID.search(error)) and not NAME_TAKEN.search(error):
        message["job_id"] = job_id.group()
    return json.dumps(message | describe_task(task), default=str).encode()


def notify_flowmedic(topic: str, project: str, region: str = "", pipeline: str = "") -> Callable[[Context], None]:
    """Returns a callback. Give as pipeline the jobs' name without its date; it defaults to the DAG's id."""

    def callback(context: Context) -> None:
        from google.cloud import pubsub_v1  # here, so that parsing the DAG stays quick

        instance = context["task_instance"]
        data = build_message(
            pipeline or instance.dag_id,
            project,
            region,
            context.get("exception"),
            getattr(instance, "log_url", None) or "",
            datetime.now(timezone.utc),
            context.get("task"),
        )
        pubsub_v1.PublisherClient().publish(topic, data).result(timeout=PUBLISH_TIMEOUT_SECONDS)

    return callback
