// The part of PostgresStore that keeps people: their names, keys and roles, merging two, and forgetting one. Each SQL
// function here mirrors the method of the same name in sqlite/people.cpp, whose comments give the reasons.
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/row_readers.hpp"

namespace pitstone {

std::string postgres::people_functions() {
  return std::string("CREATE FUNCTION pg_temp.clubs_of(text) RETURNS SETOF text LANGUAGE sql AS $$") + clubs_query +
         R"sql($$;

-- Returns a status letter, as store() does. It is 's' unless the stored people and keys rule out the change.
CREATE FUNCTION pg_temp.check_people(change jsonb) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  owner text := change->'keys'->>'player';
  shown text := change->'keys'->>'shown';
  merged text := change->'keys'->>'merged';
BEGIN
  IF EXISTS (SELECT FROM jsonb_array_elements(change->'arrivals') person JOIN keys ON id = person->>0
             WHERE player != id) THEN
    RETURN 'c';
  END IF;
  IF change ? 'forgotten' THEN
    IF EXISTS (SELECT FROM events WHERE code != club AND seq != -1
               AND club = ANY (ARRAY(SELECT pg_temp.clubs_of(change->>'forgotten')))
               AND code NOT IN (SELECT jsonb_array_elements_text(change->'searched_evenings'))) THEN
      RETURN 'c';
    END IF;
  END IF;
  IF owner IS NULL THEN RETURN 's'; END IF;
  IF NOT coalesce((SELECT player = owner AND NOT ended FROM keys WHERE id = shown), shown = owner)
     OR EXISTS (SELECT FROM people WHERE player IN (owner, merged) AND token_hash = '')
     OR EXISTS (SELECT FROM keys WHERE id = merged AND player != id) THEN
    RETURN 'c';
  END IF;
  IF EXISTS (SELECT FROM rooms WHERE status != 'over' AND event IS NULL
             AND ((south = owner AND north = merged) OR (south = merged AND north = owner)))
     OR EXISTS (SELECT FROM guests AS one JOIN guests AS other USING (event) JOIN events ON id = event
                WHERE one.player = owner AND other.player = merged AND NOT ended) THEN
    RETURN 'o';
  END IF;
  RETURN 's';
END $$;

CREATE FUNCTION pg_temp.forget(forgotten text, as_guests jsonb) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  ids text[] := forgotten || ARRAY(SELECT id FROM keys WHERE player = forgotten);
BEGIN
  UPDATE guests SET name = '' FROM jsonb_array_elements(as_guests) place JOIN events ON code = place->>0
    WHERE event = id AND number = (place->1)::integer;
  UPDATE guests SET name = '' FROM people WHERE name_from != '' AND strpos(name_from, forgotten) > 0
    AND guests.player = people.player AND people.name = ANY (string_to_array(guests.name, chr(31)));
  UPDATE people SET name = '', name_from = '' WHERE name_from != '' AND strpos(name_from, forgotten) > 0;
  UPDATE people SET token_hash = '', name = '', name_from = '' WHERE player = ANY (ids);
  UPDATE guests SET name = '' WHERE player = ANY (ids);
  PERFORM pg_temp.forget_contacts(ids);
  UPDATE guests SET name = '' WHERE (event, number) IN
    (SELECT id, guest FROM roles JOIN events USING (code) WHERE player = forgotten AND role = 'earlier');
  DELETE FROM keys WHERE player = forgotten AND kind != 'device';
  UPDATE keys SET ended = true, label = '' WHERE player = forgotten;
END $$;

-- `entry` is the encoded Merged fact, which is the same in a table's journal and in an event's.
CREATE FUNCTION pg_temp.merge(merged text, owner text, entry text, play bigint, wall bigint) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  WITH changed AS (
    UPDATE rooms SET seq = seq + 1, south = CASE south WHEN merged THEN owner ELSE south END,
      north = CASE north WHEN merged THEN owner ELSE north END
    WHERE code = ANY (ARRAY(
      SELECT code FROM rooms WHERE south = merged AND north IS DISTINCT FROM owner UNION
      SELECT code FROM rooms WHERE north = merged AND south IS DISTINCT FROM owner UNION
      SELECT code FROM roles JOIN rooms USING (code) WHERE player = merged
        AND south IS DISTINCT FROM merged AND north IS DISTINCT FROM merged))
    RETURNING id, seq)
  INSERT INTO journal SELECT id, seq, play, wall, entry FROM changed ON CONFLICT DO NOTHING;
  WITH changed AS (
    UPDATE events SET seq = seq + 1 WHERE code = ANY (ARRAY(
      SELECT code FROM guests JOIN events ON id = event WHERE player = merged UNION
      SELECT code FROM roles WHERE player = merged))
    RETURNING id, seq)
  INSERT INTO event_journal SELECT id, seq, play, wall, entry FROM changed ON CONFLICT DO NOTHING;
  UPDATE guests SET player = owner WHERE player = merged
    AND event NOT IN (SELECT event FROM guests WHERE player = owner);
  WITH moved AS (DELETE FROM roles WHERE player = merged RETURNING *)
    INSERT INTO roles SELECT code, owner, role, guest FROM moved ON CONFLICT DO NOTHING;
  DELETE FROM roles WHERE player = owner AND role IN ('invited', 'declined') AND EXISTS (
    SELECT FROM rooms WHERE code = roles.code AND (south IS NULL OR north IS NULL) AND owner IN (south, north));
  DELETE FROM roles WHERE player = owner AND role IN ('asking', 'displaced') AND (
    EXISTS (SELECT FROM rooms WHERE code = roles.code AND owner IN (south, north)) OR
    EXISTS (SELECT FROM guests JOIN events ON id = event WHERE code = roles.code AND player = owner
            AND roles.guest IN (0, number)));
  DELETE FROM roles WHERE role = 'answering' AND code IN (SELECT code FROM rooms WHERE south = owner OR north = owner)
    AND NOT EXISTS (SELECT FROM roles AS others WHERE code = roles.code AND role = 'asking');
  UPDATE people SET name_from = replace(name_from, merged, owner)
    WHERE name_from != '' AND strpos(name_from, merged) > 0;
  DELETE FROM keys WHERE player = merged AND kind = 'link';
  UPDATE keys SET player = owner WHERE player = merged;
  PERFORM pg_temp.merge_contacts(merged, owner);
  PERFORM pg_temp.erase_people(ARRAY[merged]);
END $$;

CREATE FUNCTION pg_temp.write_people(change jsonb, play bigint, wall bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  renamed text := change->'update'->>0;
  part jsonb := change->'keys';
BEGIN
  INSERT INTO people SELECT person->>0, person->>1, person->>2 FROM jsonb_array_elements(change->'arrivals') person
    ON CONFLICT DO NOTHING;
  IF change ? 'name_from' THEN
    UPDATE people SET name = giver.name,
        name_from = left(giver.player || ' ' || giver.name_from, (change->'name_from_bytes')::integer)
      FROM people AS giver
      WHERE giver.player = change->>'name_from' AND people.player = renamed AND people.token_hash != '';
  ELSIF renamed IS NOT NULL THEN
    UPDATE people SET name = change->'update'->>2, name_from = ''
      WHERE player = renamed AND token_hash != '' AND name != change->'update'->>2;
  END IF;
  IF change ? 'forgotten' THEN PERFORM pg_temp.forget(change->>'forgotten', change->'as_guests'); END IF;
  IF part IS NULL THEN RETURN; END IF;

  DELETE FROM keys WHERE id = ANY (ARRAY(SELECT jsonb_array_elements_text(part->'deleted')));
  INSERT INTO keys SELECT key->>0, key->>1, key->>2, key->>3, (key->4)::bigint, (key->5)::boolean, key->>6
    FROM jsonb_array_elements(part->'written') key
    ON CONFLICT (id) DO UPDATE SET ended = keys.ended OR excluded.ended, approved = excluded.approved;
  DELETE FROM subscriptions WHERE device = ANY (ARRAY(
    SELECT key->>0 FROM jsonb_array_elements(part->'written') key WHERE (key->5)::boolean));
  IF part ? 'merged' THEN PERFORM pg_temp.merge(part->>'merged', part->>'player', part->>'entry', play, wall); END IF;
END $$;

CREATE FUNCTION pg_temp.write_roles(room text, roles_now jsonb) RETURNS void LANGUAGE sql AS $$
  DELETE FROM roles WHERE code = room;
  INSERT INTO roles SELECT room, held->>0, held->>1, (held->2)::integer FROM jsonb_array_elements(roles_now) held;
$$;
)sql";
}

std::vector<PersonRow> PostgresStore::find_people(const std::vector<PlayerId>& players) {
  return people_in(
      query("SELECT player, token_hash, name FROM unnest($1::text[]) WITH ORDINALITY AS asked (id, place) "
            "JOIN people ON player = id ORDER BY place",
            postgres::array_of(players)));
}

std::vector<KeyRow> PostgresStore::find_keys(const std::vector<KeyId>& ids) {
  return keys_in(query("SELECT * FROM keys WHERE id = ANY ($1::text[])", postgres::array_of(ids)));
}

std::vector<KeyRow> PostgresStore::keys_of(const PlayerId& player) { return keys_in(query(keys_query, player)); }

std::vector<PersonRow> PostgresStore::name_copies_of(const PlayerId& player) {
  return people_in(
      query("SELECT player, token_hash, name FROM people WHERE name_from != '' AND strpos(name_from, $1) > 0 AND "
            "player != $1",
            player));
}

std::vector<HeldRole> PostgresStore::roles_of(const PlayerId& player) {
  return roles_in(query(roles_query, player, limits::listed_roles));
}

}  // namespace pitstone
