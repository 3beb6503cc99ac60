"""The same chunks and solver queries, on the workers of a Dask cluster."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any

import cloudpickle

from verify.claims.scope import UsageError
from verify.runner.fingerprint import installation, users_modules
from verify.runner.workers import WorkerDied, Workers, perform

PATIENCE = 5  # seconds, for the scheduler to answer and for a first worker to appear


def _perform_if_same(expected: str, *task: Any) -> Any:
    if installation() != expected:
        raise UsageError("a worker of the cluster has another version of clustering-axioms: install this one on all")
    return perform(*task)


class Cluster(Workers):
    """Dask gives a lost worker's chunks to another. Results are still taken in order, so the report is the same."""

    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError('--cluster needs Dask: pip install ".[cluster]" in this project') from None
        logging.getLogger("distributed").setLevel(logging.CRITICAL)  # what matters is said in one line below
        self._distributed, self.address = distributed, address
        try:
            self._client = distributed.Client(address, timeout=PATIENCE, set_as_default=False)
        except Exception as error:
            raise UsageError(f"cannot reach a Dask scheduler at {address}: {error}") from None
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
            self._client.submit(exec, "import verify", pure=False).result()
        except (TimeoutError, ImportError) as error:
            self._client.close()
            lacks = "workers" if isinstance(error, TimeoutError) else "clustering-axioms on its workers"
            raise UsageError(f"the cluster at {address} has no {lacks}") from None
        super().__init__(sum(self._client.nthreads().values()))
        for module in users_modules():  # the workers do not have the user's files
            cloudpickle.register_pickle_by_value(module)

    def close(self) -> None:
        self._closed = True
        self._client.close(timeout=PATIENCE)

    def _talking(self, action: Callable[[], Any]) -> Any:
        try:
            return action()
        except self._distributed.KilledWorker:
            raise WorkerDied("the claim ended its worker process, or ran it out of memory") from None
        except (CancelledError, OSError, self._distributed.client.ClosedClientError):
            if self._closed:
                raise CancelledError from None
            raise UsageError(f"lost the Dask scheduler at {self.address}: the same command resumes the run") from None

    def _submit(self, task: tuple[Any, ...], alone: bool = False) -> Any:
        return self._talking(lambda: self._client.submit(_perform_if_same, installation(), *task, pure=False))

    def _result(self, task: tuple[Any, ...], future: Any) -> Any:
        return self._talking(future.result)
