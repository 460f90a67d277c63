-- Who may use a profile that no account protects.
CREATE TABLE owners (
    network  TEXT NOT NULL,
    player   TEXT NOT NULL, -- the profile
    holder   TEXT NOT NULL, -- the id of the nick that uses it, which is the profile's own until it moves
    address  TEXT NOT NULL, -- user@host, or empty until the profile's next use
    password TEXT NOT NULL DEFAULT '', -- a bcrypt hash, or empty
    PRIMARY KEY (network, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX owners_by_holder ON owners (network, holder) WHERE holder != player;

-- The recent tries at a password, which are limited.
CREATE TABLE password_tries (
    network TEXT NOT NULL,
    player  TEXT NOT NULL,
    host    TEXT NOT NULL,
    at      INTEGER NOT NULL
) STRICT;

-- What a running duel waits for apart from moves: an undo, an objection or a moderator.
CREATE TABLE requests (
    match INTEGER PRIMARY KEY REFERENCES matches,
    open  TEXT NOT NULL -- JSON
) STRICT;

ALTER TABLE bars ADD COLUMN address TEXT NOT NULL DEFAULT ''; -- user@host, on IRC
ALTER TABLE bars ADD COLUMN until INTEGER; -- null for a bar without an end

-- The last seat of each player on IRC. With max(), SQLite takes the other columns from the same row.
CREATE TEMP TABLE last_seats AS
SELECT network, value ->> 'player' AS player, value ->> 'name' AS name, max(matches.id) AS match,
    substr(value ->> 'mask', instr(value ->> 'mask', '!') + 1) AS address
FROM matches, json_each(CASE WHEN seats LIKE '%"mask"%' AND json_valid(seats) THEN seats ELSE '[]' END)
WHERE value ->> 'taken' AND value ->> 'mask' != ''
GROUP BY 1, 2;

CREATE INDEX temp.last_seats_by_player ON last_seats (network, player);

-- On IRC the society is the network, and a player without an account has an id such as nick:ana.
INSERT INTO owners (network, player, holder, address)
SELECT network, player, player, coalesce(address, '')
FROM (
    SELECT society AS network, player FROM players
    UNION SELECT network, player FROM decks
    UNION SELECT network, player FROM deck_choices
    UNION SELECT last_seats.network, player FROM last_seats JOIN matches ON id = match WHERE ranked AND ended_at IS NULL
) LEFT JOIN last_seats USING (network, player)
WHERE player GLOB 'nick:*';

UPDATE bars SET address = last_seats.address
FROM last_seats WHERE last_seats.network = bars.network AND last_seats.player = bars.player;

-- A player who changed nick during their last duel was ranked under the new one. The id has the
-- nick that they sat down with, and the seat may have its capitals. lower() knows only ASCII.
UPDATE players SET
    nick = iif(lower(last_seats.name) = substr(players.player, 6), last_seats.name, substr(players.player, 6)),
    nick_key = substr(players.player, 6)
FROM last_seats
WHERE last_seats.network = society AND last_seats.player = players.player
    AND players.player GLOB 'nick:*' AND players.player NOT GLOB '*[^a-z0-9:_-]*' AND nick_key != substr(players.player, 6);

DROP TABLE last_seats;
