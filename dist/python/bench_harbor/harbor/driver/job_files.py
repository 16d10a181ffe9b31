"""Writes the job-level files that Harbor's viewer reads. Nothing of ours reads them back."""

import contextlib
import uuid
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from harbor.models.job.config import JobConfig
from harbor.models.job.result import JobResult, JobStats
from harbor.models.trial.result import TrialResult


def write_job_files(job_dir: str, config: dict[str, Any], planned_trials: int) -> None:
    folder = Path(job_dir)
    folder.mkdir(parents=True, exist_ok=True)
    results: list[TrialResult] = []
    for path in folder.glob("*/result.json"):
        # Another shard may be writing this file just now.
        with contextlib.suppress(ValueError, OSError):
            results.append(TrialResult.model_validate_json(path.read_text()))

    now = datetime.now(UTC)
    total = max(planned_trials, len(results))
    job = JobConfig.model_validate({**config, "job_name": folder.name, "jobs_dir": folder.parent})
    result = JobResult(
        id=uuid.uuid5(uuid.NAMESPACE_URL, folder.name),
        started_at=min((trial.started_at or now for trial in results), default=now),
        finished_at=now,
        n_total_trials=total,
        stats=JobStats.from_trial_results(results, n_total_trials=total),
    )
    (folder / "config.json").write_text(job.model_dump_json(indent=4))
    (folder / "result.json").write_text(result.model_dump_json(indent=4, exclude={"trial_results"}))
