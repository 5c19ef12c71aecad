-- Migration 3 is in Go: it moves what schema 1 kept in an incident's body into this table.

-- +goose Up
CREATE TABLE pages (
    id       BIGINT PRIMARY KEY,
    incident BIGINT NOT NULL REFERENCES incidents ON DELETE CASCADE,
    state    TEXT   NOT NULL,
    due      BIGINT,
    body     TEXT   NOT NULL
);
CREATE INDEX pages_incident ON pages (incident, state);
CREATE INDEX pages_due ON pages (due) WHERE due IS NOT NULL;

CREATE INDEX incidents_open_cause ON incidents (cause) WHERE ended IS NULL;
CREATE INDEX incidents_open_since ON incidents (opened) WHERE ended IS NULL;

ALTER TABLE incidents ADD COLUMN has_opinion BOOLEAN NOT NULL DEFAULT FALSE;
-- Few incidents were corrected or have a model's opinion, and stats reads the bodies of only those.
CREATE INDEX incidents_judged ON incidents (channel, opened) WHERE wrong OR has_opinion;
