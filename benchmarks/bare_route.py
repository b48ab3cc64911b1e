"""The peer of the live benchmark: a FastAPI route that commits one row as durably as Paravent does."""

import sqlite3
import sys

import uvicorn
from fastapi import FastAPI

from paravent.web.server import LOOPBACK, bind


def main(path: str) -> None:
    database = sqlite3.connect(path, check_same_thread=False)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE rows (body TEXT)")
    app = FastAPI()

    @app.post("/", status_code=204)
    def commit(body: dict[str, object]) -> None:
        with database:
            database.execute("INSERT INTO rows VALUES (?)", (str(body),))

    socket = bind(LOOPBACK, 0)
    print(f"http://{LOOPBACK}:{socket.getsockname()[1]}/", flush=True)
    uvicorn.Server(uvicorn.Config(app, access_log=False, log_level="warning")).run([socket])


if __name__ == "__main__":
    main(sys.argv[1])
