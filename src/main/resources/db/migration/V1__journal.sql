-- Times are milliseconds since the epoch.

-- One row for each room. All but its id and owner can be worked out from the journal; it is here so that lists need no
-- replay. The owner is a run, and counts only in a cluster.
CREATE TABLE rooms (
    id         BIGINT PRIMARY KEY,
    code       TEXT   NOT NULL UNIQUE,
    series     TEXT   NOT NULL,
    kind       TEXT   NOT NULL,
    host_hash  TEXT   NOT NULL,
    created_at BIGINT NOT NULL,
    summary    TEXT   NOT NULL,
    points     INTEGER,
    owner      BIGINT NOT NULL
);
CREATE INDEX rooms_by_kind ON rooms (kind, created_at);
CREATE INDEX rooms_by_series ON rooms (series, points DESC, created_at);
CREATE UNIQUE INDEX one_daily_try ON rooms (series, host_hash) WHERE kind = 'DAILY';

-- One row for each room in a commit, holding a JSON array of events. Positions count from 0 with no gap.
CREATE TABLE journal (
    room_id    BIGINT  NOT NULL,
    position   INTEGER NOT NULL,
    run_id     BIGINT  NOT NULL,
    written_at BIGINT  NOT NULL,
    events     TEXT    NOT NULL,
    PRIMARY KEY (room_id, position)
);

-- One row for each start of a server. Its last heartbeat tells recovery when it went down. In a cluster it also
-- holds the node's lease, on the database's clock, its address, and the name of its database sessions.
CREATE TABLE runs (
    id           BIGINT PRIMARY KEY,
    heartbeat_at BIGINT NOT NULL,
    lease_until  BIGINT NOT NULL DEFAULT 0,
    url          TEXT   NOT NULL DEFAULT '',
    node         TEXT   NOT NULL DEFAULT ''
);

CREATE TABLE secrets (
    name   TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);

CREATE TABLE daily_deals (
    day   TEXT PRIMARY KEY,
    start TEXT NOT NULL,
    goal  TEXT NOT NULL
);
