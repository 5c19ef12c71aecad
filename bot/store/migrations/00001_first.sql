-- One text serves SQLite and PostgreSQL. Times are Unix milliseconds, and a NULL due time means never.
-- A body is JSON; the other columns repeat the parts of it that are searched.

-- +goose Up
CREATE TABLE lease (
    holder  TEXT   NOT NULL,
    epoch   BIGINT NOT NULL,
    beat    BIGINT NOT NULL,
    last_id BIGINT NOT NULL
);
INSERT INTO lease VALUES ('', 0, 0, 0);

CREATE TABLE notices (
    id       TEXT PRIMARY KEY,
    received BIGINT NOT NULL,
    body     TEXT   NOT NULL
);
CREATE INDEX notices_received ON notices (received);

CREATE TABLE requests (
    id       TEXT PRIMARY KEY,
    received BIGINT  NOT NULL,
    applied  BOOLEAN NOT NULL,
    body     TEXT -- NULL once answered
);
CREATE INDEX requests_waiting ON requests (received) WHERE body IS NOT NULL;

CREATE TABLE watches (
    id      TEXT PRIMARY KEY,
    project TEXT   NOT NULL,
    noticed BIGINT NOT NULL,
    ended   BOOLEAN NOT NULL,
    due     BIGINT,
    body    TEXT   NOT NULL
);
CREATE INDEX watches_due ON watches (project, ended, due) WHERE due IS NOT NULL;
CREATE INDEX watches_noticed ON watches (noticed);

CREATE TABLE incidents (
    id       BIGINT PRIMARY KEY,
    channel  TEXT    NOT NULL,
    cause    TEXT    NOT NULL,
    rule     TEXT    NOT NULL,
    state    TEXT    NOT NULL,
    wrong    BOOLEAN NOT NULL,
    overflow BIGINT,
    opened   BIGINT  NOT NULL,
    ended    BIGINT,
    due      BIGINT,
    body     TEXT    NOT NULL
);
CREATE INDEX incidents_cause ON incidents (channel, cause, id);
CREATE INDEX incidents_ended ON incidents (channel, ended);
CREATE INDEX incidents_opened ON incidents (channel, opened, state, rule, wrong);
CREATE INDEX incidents_overflow ON incidents (overflow, id) WHERE overflow IS NOT NULL;
CREATE INDEX incidents_due ON incidents (due) WHERE due IS NOT NULL;

CREATE TABLE occurrences (
    id       TEXT PRIMARY KEY,
    position BIGINT NOT NULL,
    incident BIGINT NOT NULL REFERENCES incidents ON DELETE CASCADE,
    channel  TEXT   NOT NULL,
    project  TEXT   NOT NULL,
    pipeline TEXT   NOT NULL,
    job      TEXT   NOT NULL,
    at       BIGINT NOT NULL,
    outcome  TEXT   NOT NULL,
    awaited  BOOLEAN NOT NULL, -- it has no outcome yet
    body     TEXT   NOT NULL
);
CREATE INDEX occurrences_incident ON occurrences (incident, pipeline);
CREATE INDEX occurrences_job ON occurrences (job);
CREATE INDEX occurrences_pipeline ON occurrences (channel, pipeline, at, outcome);
CREATE INDEX occurrences_awaited ON occurrences (project, pipeline) WHERE awaited;

CREATE TABLE reports (
    occurrence TEXT PRIMARY KEY REFERENCES occurrences ON DELETE CASCADE,
    body       TEXT NOT NULL
);

CREATE TABLE events (
    incident BIGINT NOT NULL REFERENCES incidents ON DELETE CASCADE,
    position BIGINT NOT NULL,
    body     TEXT   NOT NULL,
    PRIMARY KEY (incident, position)
);

CREATE TABLE threads (
    id      TEXT PRIMARY KEY,
    kind    TEXT   NOT NULL,
    subject BIGINT NOT NULL,
    channel TEXT   NOT NULL,
    parent  TEXT   NOT NULL,
    link    TEXT   NOT NULL,
    created BIGINT NOT NULL,
    posted  BIGINT,
    version BIGINT NOT NULL,
    changed BIGINT, -- since when Slack has been behind
    due     BIGINT
);
CREATE INDEX threads_due ON threads (channel, due) WHERE due IS NOT NULL;
CREATE INDEX threads_posted ON threads (channel, kind, posted);
CREATE INDEX threads_subject ON threads (subject);

CREATE TABLE messages (
    thread TEXT NOT NULL REFERENCES threads ON DELETE CASCADE,
    part   TEXT NOT NULL,
    ts     TEXT NOT NULL,
    body   TEXT NOT NULL,
    PRIMARY KEY (thread, part)
);
CREATE INDEX messages_ts ON messages (ts);

CREATE TABLE answers (
    id      BIGINT PRIMARY KEY,
    created BIGINT NOT NULL,
    body    TEXT   NOT NULL
);

CREATE TABLE mutes (
    id      BIGINT PRIMARY KEY,
    channel TEXT   NOT NULL,
    ends    BIGINT NOT NULL,
    body    TEXT   NOT NULL
);
CREATE INDEX mutes_channel ON mutes (channel, ends);

CREATE TABLE handoffs (
    id      BIGINT PRIMARY KEY,
    channel TEXT   NOT NULL,
    at      BIGINT NOT NULL,
    body    TEXT   NOT NULL
);
CREATE INDEX handoffs_channel ON handoffs (channel, id);

CREATE TABLE facts (
    kind    TEXT NOT NULL,
    name    TEXT NOT NULL,
    updated BIGINT NOT NULL,
    body    TEXT NOT NULL,
    PRIMARY KEY (kind, name)
);
