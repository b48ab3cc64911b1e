"""The layout of the save file. A migration is never edited once released: another is added after it."""

APPLICATION_ID = int.from_bytes(b"Prvt")

MIGRATIONS = (
    """
    CREATE TABLE shelf (gm_key TEXT NOT NULL);

    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        discarded INTEGER NOT NULL DEFAULT 0,
        invitation TEXT,
        preferences TEXT NOT NULL DEFAULT '{}',
        head INTEGER NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0,
        players_questions INTEGER NOT NULL DEFAULT 0,
        gm_questions INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL DEFAULT '',
        -- A scene that is not in play is a table too. It has its campaign, its place in the list, the
        -- campaign's step that set it aside (0 if it was added), and the one that put it in play.
        campaign TEXT REFERENCES tables,
        place INTEGER NOT NULL DEFAULT 0,
        born INTEGER,
        entered INTEGER,
        -- These repeat what the head step says, so that listing the tables decodes nothing.
        title TEXT NOT NULL DEFAULT '',
        round INTEGER NOT NULL DEFAULT 0,
        waiting INTEGER NOT NULL DEFAULT 0,
        played_at REAL NOT NULL DEFAULT 0
    );
    CREATE INDEX drafts_born ON tables (campaign, born);
    CREATE INDEX drafts_entered ON tables (campaign, entered);

    CREATE TABLE notebooks (table_id TEXT PRIMARY KEY REFERENCES tables, text TEXT NOT NULL);

    CREATE TABLE steps (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        players_card INTEGER,
        played_at REAL NOT NULL,
        format INTEGER NOT NULL,
        record BLOB NOT NULL,
        snapshot BLOB NOT NULL,
        PRIMARY KEY (table_id, number)
    );
    CREATE UNIQUE INDEX players_cards ON steps (table_id, players_card);

    CREATE TABLE parts (
        table_id TEXT NOT NULL REFERENCES tables,
        digest TEXT NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (table_id, digest)
    );

    CREATE TABLE requests (
        table_id TEXT NOT NULL REFERENCES tables,
        id TEXT NOT NULL,
        PRIMARY KEY (table_id, id)
    ) WITHOUT ROWID;

    CREATE TABLE seats (
        table_id TEXT NOT NULL REFERENCES tables,
        id TEXT NOT NULL,
        key_digest TEXT NOT NULL,
        name TEXT NOT NULL,
        characters TEXT NOT NULL,
        always_asked INTEGER NOT NULL,
        real_dice INTEGER NOT NULL,
        PRIMARY KEY (table_id, id)
    );
    """,
    """
    ALTER TABLE steps ADD COLUMN rewrites INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX steps_rewrites ON steps (table_id, rewrites, number);

    -- The versions of steps that a later decision replaced, or that an undo set aside, in the same columns.
    CREATE TABLE versions (
        table_id TEXT NOT NULL REFERENCES tables,
        number INTEGER NOT NULL,
        players_card INTEGER,
        played_at REAL NOT NULL,
        format INTEGER NOT NULL,
        record BLOB NOT NULL,
        snapshot BLOB NOT NULL,
        rewrites INTEGER NOT NULL,
        PRIMARY KEY (table_id, number, rewrites)
    );
    CREATE INDEX versions_rewrites ON versions (table_id, rewrites, number);
    """,
    """
    -- An id is never used again, so that a page left open cannot mean another character by it.
    CREATE TABLE bestiary (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        removed REAL,
        -- These repeat what the entry says, so that searching and keeping decode nothing.
        name TEXT NOT NULL,
        name_key TEXT NOT NULL,
        words TEXT NOT NULL,
        digest TEXT NOT NULL,
        origin TEXT NOT NULL,
        size INTEGER NOT NULL,
        entry TEXT NOT NULL
    );
    CREATE UNIQUE INDEX bestiary_names ON bestiary (game, name_key) WHERE removed IS NULL;
    CREATE INDEX bestiary_removed ON bestiary (removed) WHERE removed IS NOT NULL;
    """,
    """
    -- The files are in a folder beside this one. `sent_for` is the character for whom a player sent it.
    CREATE TABLE pictures (
        table_id TEXT NOT NULL REFERENCES tables,
        id TEXT NOT NULL,
        sent_for TEXT NOT NULL,
        PRIMARY KEY (table_id, id, sent_for)
    ) WITHOUT ROWID;
    """,
    """
    -- What a player has typed toward a new character, for which `character` is blank, or toward a change.
    CREATE TABLE proposals (
        table_id TEXT NOT NULL REFERENCES tables,
        seat_id TEXT NOT NULL,
        character TEXT NOT NULL,
        json TEXT NOT NULL,
        PRIMARY KEY (table_id, seat_id, character)
    );
    """,
)
