// Every write is one call of one of these, so a node that freezes can hold no lock. Each begins by locking the row in
// `server`, which puts all commits in one order and lets it check before it writes.
#include "server/store/postgres/schema.hpp"

namespace pitstone::postgres {
namespace {

// A notification holds under 8,000 bytes, and equal ones are merged, so a bulletin goes in numbered parts. The last has
// a full stop after its number. An empty bulletin is only an echo, and wakes nobody else.
constexpr const char* announcing = R"sql(
CREATE FUNCTION pg_temp.announce(bulletin text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  bytes bytea := convert_to(bulletin, 'UTF8');
  sent integer := 0;
  stop integer;
BEGIN
  IF bulletin = '' THEN PERFORM pg_notify('pitstone_' || pg_backend_pid(), '0.'); END IF;
  WHILE sent < length(bytes) LOOP
    stop := least(sent + 7900, length(bytes));
    WHILE CASE WHEN stop < length(bytes) THEN get_byte(bytes, stop) & 192 = 128 ELSE false END LOOP
      stop := stop - 1;
    END LOOP;
    PERFORM pg_notify('pitstone', sent || CASE WHEN stop = length(bytes) THEN '.' ELSE '+' END
                                  || convert_from(substr(bytes, sent + 1, stop - sent), 'UTF8'));
    sent := stop;
  END LOOP;
END $$;
)sql";

// A forgotten person's empty row stays: it is what keeps their token from working.
constexpr const char* erasing = R"sql(
CREATE FUNCTION pg_temp.erase_people(players text[]) RETURNS void LANGUAGE sql AS $$
  DELETE FROM people WHERE player = ANY (players) AND token_hash != ''
    AND NOT EXISTS (SELECT FROM rooms WHERE south = player)
    AND NOT EXISTS (SELECT FROM rooms WHERE north = player)
    AND NOT EXISTS (SELECT FROM guests WHERE guests.player = people.player)
    AND NOT EXISTS (SELECT FROM roles WHERE roles.player = people.player)
    AND NOT EXISTS (SELECT FROM keys WHERE keys.player = people.player);
$$;

CREATE FUNCTION pg_temp.erase_table(doomed text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  gone bigint;
  players text[];
BEGIN
  DELETE FROM rooms WHERE code = doomed RETURNING id INTO gone;
  DELETE FROM roles WHERE code = doomed;
  WITH entries AS (DELETE FROM journal WHERE room = gone RETURNING fact)
    SELECT array_agg(substring(fact FROM '"player":"([^"]*)"')) INTO players FROM entries;
  PERFORM pg_temp.erase_people(players);
END $$;

CREATE FUNCTION pg_temp.erase_event(doomed text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  gone bigint;
  players text[];
BEGIN
  DELETE FROM events WHERE code = doomed RETURNING id INTO gone;
  DELETE FROM journal WHERE room = ANY (ARRAY(SELECT id FROM rooms WHERE event = doomed));
  DELETE FROM rooms WHERE event = doomed;
  DELETE FROM guests WHERE event = gone;
  DELETE FROM roles WHERE code = doomed;
  WITH entries AS (DELETE FROM event_journal WHERE event = gone RETURNING fact)
    SELECT array_agg(substring(fact FROM '"player":"([^"]*)"')) INTO players FROM entries;
  PERFORM pg_temp.erase_people(players);
END $$;
)sql";

constexpr const char* storing = R"sql(
CREATE FUNCTION pg_temp.append_to_table(part jsonb, wall bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF (part->'after')::bigint = 0 THEN
    INSERT INTO rooms (code, game, opponent, initial_ms, increment_ms, event)
      VALUES (part->>'code', part->>'game', part->>'opponent', (part->>'initial_ms')::bigint,
              (part->>'increment_ms')::bigint, part->>'event');
  END IF;
  WITH changed AS (
    UPDATE rooms SET south = part->>'south', north = part->>'north', status = part->>'status', result = part->>'result',
      unused = (part->'unused')::boolean, seq = seq + jsonb_array_length(part->'entries'), ply = (part->'ply')::integer,
      turn = part->>'turn', south_store = (part->'south_store')::integer, north_store = (part->'north_store')::integer,
      clock_runs = part->>'deadline_ms' IS NOT NULL, deadline_ms = (part->>'deadline_ms')::bigint, changed_ms = wall
    WHERE code = part->>'code' RETURNING id)
  INSERT INTO journal SELECT id, (entry->0)::bigint, (entry->1)::bigint, (entry->2)::bigint, entry->>3
    FROM changed, jsonb_array_elements(part->'entries') entry;
  IF part ? 'roles' THEN PERFORM pg_temp.write_roles(part->>'code', part->'roles'); END IF;
END $$;

CREATE FUNCTION pg_temp.append_to_event(part jsonb, wall bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  changed bigint;
BEGIN
  IF (part->'after')::bigint = 0 THEN INSERT INTO events (code) VALUES (part->>'code'); END IF;
  UPDATE events SET title = part->>'title', seq = seq + jsonb_array_length(part->'entries'), changed_ms = wall,
    unused = (part->'unused')::boolean, ended = (part->'ended')::boolean WHERE code = part->>'code'
    RETURNING id INTO changed;
  IF part ? 'roles' THEN PERFORM pg_temp.write_roles(part->>'code', part->'roles'); END IF;
  INSERT INTO event_journal SELECT changed, (entry->0)::bigint, (entry->1)::bigint, (entry->2)::bigint, entry->>3
    FROM jsonb_array_elements(part->'entries') entry;
  -- They may have asked to be forgotten while this was being decided.
  INSERT INTO guests SELECT changed, (guest->0)::integer, guest->>1,
      CASE (SELECT token_hash FROM people WHERE player = guest->>1) WHEN '' THEN '' ELSE guest->>2 END
    FROM jsonb_array_elements(part->'guests') guest
    ON CONFLICT (event, number) DO UPDATE SET player = excluded.player, name = excluded.name;
END $$;

-- Gives the verdict's first letter. Everything is checked before anything is written.
CREATE FUNCTION pg_temp.store(change jsonb, play bigint, wall bigint, most_tables integer) RETURNS text
LANGUAGE plpgsql AS $$
DECLARE
  verdict text;
  tables jsonb := change->'tables';
BEGIN
  FOR place IN 0 .. jsonb_array_length(tables) - 1 LOOP
    IF coalesce((SELECT seq FROM rooms WHERE code = tables->place->>'code'), 0) != (tables->place->'after')::bigint THEN
      RETURN 'c';
    END IF;
  END LOOP;
  IF change ? 'event' THEN
    IF coalesce((SELECT seq FROM events WHERE code = change->'event'->>'code'), 0) != (change->'event'->'after')::bigint
      THEN RETURN 'c';
    END IF;
  END IF;
  IF change ? 'erased_event' THEN
    IF NOT EXISTS (SELECT FROM events WHERE code = change->>'erased_event' AND seq = (change->'erased_at_seq')::bigint)
      THEN RETURN 'c';
    END IF;
  END IF;
  IF change ? 'takes_seat' THEN
    IF (SELECT count(*) FROM (
          SELECT id, event FROM rooms WHERE south = change->>'takes_seat' AND status IN ('waiting', 'playing') UNION
          SELECT id, event FROM rooms WHERE north = change->>'takes_seat' AND status IN ('waiting', 'playing')
        ) theirs WHERE event IS NULL) >= most_tables THEN
      RETURN 't';
    END IF;
  END IF;

  IF change ?| ARRAY['arrivals', 'update', 'forgotten', 'keys'] THEN
    verdict := pg_temp.check_people(change);
    IF verdict != 's' THEN RETURN verdict; END IF;
    PERFORM pg_temp.write_people(change, play, wall);
  END IF;
  IF change ? 'event' THEN PERFORM pg_temp.append_to_event(change->'event', wall); END IF;
  IF change ? 'erased_event' THEN PERFORM pg_temp.erase_event(change->>'erased_event'); END IF;
  FOR place IN 0 .. jsonb_array_length(tables) - 1 LOOP
    PERFORM pg_temp.append_to_table(tables->place, wall);
  END LOOP;
  RETURN 's';
END $$;
)sql";

// Play time runs on the database's clock, from one word of any node to the next. It never falls behind what a node
// has already shown.
constexpr const char* exchanging = R"sql(
CREATE FUNCTION pg_temp.exchange(batch jsonb, OUT verdicts text, OUT play bigint, OUT standstill bigint)
LANGUAGE plpgsql AS $$
DECLARE
  limits jsonb := batch->'limits';
  wall bigint := batch->'wall';
  most_tables integer := limits->'unfinished_tables';
  wanted bigint := batch->'standstill';
  heard bigint;
  quiet bigint;
  passed bigint;
  oldest bigint;
  change jsonb;
  verdict text;
  notices text[] := ARRAY[batch->>'remarks'];
BEGIN
  SELECT play_ms, standstill_ms, heard_ms INTO play, standstill, heard FROM server FOR UPDATE;
  quiet := (extract(epoch FROM clock_timestamp()) * 1000)::bigint - heard;
  passed := CASE WHEN quiet BETWEEN 0 AND (limits->'longest_quiet')::bigint THEN quiet ELSE 0 END;
  -- A node that asks for a standstill may be back from an outage too short to show as a quiet.
  play := greatest(play + greatest(passed - greatest(standstill, wanted), 0), (batch->'play')::bigint);
  standstill := greatest(standstill - passed, wanted);
  IF quiet >= (limits->'shortest_grace')::bigint THEN
    IF EXISTS (SELECT FROM rooms WHERE clock_runs) THEN
      standstill := greatest(standstill, least(quiet, (limits->'longest_grace')::bigint));
    END IF;
  END IF;
  UPDATE server SET play_ms = play, standstill_ms = standstill, heard_ms = heard + quiet, wall_ms = wall;

  oldest := play - (limits->'oldest_decision')::bigint;
  verdicts := '';
  FOR change IN SELECT jsonb_array_elements(batch->'changes') LOOP
    IF (change->>'decided')::bigint < oldest THEN
      verdict := 'c';
    ELSE
      verdict := pg_temp.store(change, play, wall, most_tables);
    END IF;
    verdicts := verdicts || verdict;
    IF verdict = 's' THEN notices := array_append(notices, change->>'notices'); END IF;
  END LOOP;
  -- The time alone is not worth a sync.
  IF verdicts = '' THEN PERFORM set_config('synchronous_commit', 'off', true); END IF;
  PERFORM pg_temp.announce(array_to_string(notices, ''));
END $$;

-- Each of `doomed` has a code, the seq at which it was chosen or null for any, whether it is an event, and its notice.
CREATE FUNCTION pg_temp.erase(doomed jsonb) RETURNS SETOF text LANGUAGE plpgsql AS $$
DECLARE
  room jsonb;
  notices text := '';
BEGIN
  PERFORM FROM server FOR UPDATE;
  FOR room IN SELECT jsonb_array_elements(doomed) LOOP
    IF (room->2)::boolean THEN
      CONTINUE WHEN NOT EXISTS (SELECT FROM events WHERE code = room->>0 AND seq = coalesce((room->>1)::bigint, seq));
      PERFORM pg_temp.erase_event(room->>0);
    ELSE
      CONTINUE WHEN NOT EXISTS (SELECT FROM rooms WHERE code = room->>0 AND seq = coalesce((room->>1)::bigint, seq));
      PERFORM pg_temp.erase_table(room->>0);
    END IF;
    notices := notices || (room->>3);
    RETURN NEXT room->>0;
  END LOOP;
  PERFORM pg_temp.announce(notices);
END $$;
)sql";

}  // namespace

void define_functions(Connection& database) {
  database.script(std::string(announcing) + erasing + people_functions() + storing + exchanging);
}

}  // namespace pitstone::postgres
