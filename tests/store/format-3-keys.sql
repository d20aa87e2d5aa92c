-- Written by 0.1.0, for the keys in tests/released/keys-1.json. Ama has carried her seat to a tablet, and the passes
-- for Kofi's seat and Esi's place are unused. Never edit it.
PRAGMA application_id = 1349088339;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE server (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  token_key TEXT NOT NULL,
  play_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL
) STRICT;
INSERT INTO server VALUES(1,'bdV6Eg8EV7L-2n3aIRXAYA',202,1798712316029);
CREATE TABLE people (
  player TEXT PRIMARY KEY,
  token_hash TEXT NOT NULL,
  name TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO people VALUES('5bx4Oy2RrOcA_El','6Z4j3ilmZgTggeP21V7fA4Ld0n7VCVt7IE3HkyvVmBs','Kofi');
INSERT INTO people VALUES('KrYy3tjTmlFup-w','if12S5-vcnDAFqZal8eXWMXV8NFzdMV-_SwnrGblMlM','Ama');
INSERT INTO people VALUES('SMhHm0lfSujVYl6','oamBCfI30M8ABBOOKyZbdKafE1Du-_M1pC-h_a6sGrk','Esi');
INSERT INTO people VALUES('mu0R8Nd73ABZRGS','7jB4D7HvWNWE-_o44GXeVf1yjg60kvCSJKcwmgjtBcc','Ama');
CREATE TABLE rooms (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  game TEXT NOT NULL,
  opponent TEXT NOT NULL,
  initial_ms INTEGER,
  increment_ms INTEGER,
  south TEXT,
  north TEXT,
  status TEXT NOT NULL DEFAULT 'waiting',
  result TEXT,
  clock_runs INTEGER NOT NULL DEFAULT 0,
  unused INTEGER NOT NULL DEFAULT 0,
  seq INTEGER NOT NULL DEFAULT 0,
  ply INTEGER NOT NULL DEFAULT 0,
  turn TEXT,
  south_store INTEGER NOT NULL DEFAULT 0,
  north_store INTEGER NOT NULL DEFAULT 0,
  deadline_ms INTEGER,
  changed_ms INTEGER NOT NULL DEFAULT 0
, event TEXT) STRICT;
INSERT INTO rooms VALUES(1,'KX9Q2RW','kalah','friend',NULL,NULL,'mu0R8Nd73ABZRGS','5bx4Oy2RrOcA_El','playing',NULL,0,0,7,1,'north',0,0,NULL,1798712316020,NULL);
CREATE TABLE journal (
  room INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  play_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL,
  fact TEXT NOT NULL,
  PRIMARY KEY (room, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO journal VALUES(1,1,178,1798712316004,'{"is":"created","game":"kalah","opponent":"friend","listed":false,"creator":"south"}');
INSERT INTO journal VALUES(1,2,178,1798712316004,'{"is":"seated","seat":"south","player":"KrYy3tjTmlFup-w"}');
INSERT INTO journal VALUES(1,3,182,1798712316008,'{"is":"seated","seat":"north","player":"5bx4Oy2RrOcA_El"}');
INSERT INTO journal VALUES(1,4,187,1798712316013,'{"is":"moved","move":"A"}');
INSERT INTO journal VALUES(1,5,190,1798712316016,'{"is":"pass_issued","seat":"south","hash":"3boO9c19o6Nh9xbJ7iJFJfWIEFw5UQyvWrMuUs7TDFg","expires_ms":1798712916016,"invitation":false}');
INSERT INTO journal VALUES(1,6,193,1798712316019,'{"is":"pass_used","seat":"south","player":"mu0R8Nd73ABZRGS"}');
INSERT INTO journal VALUES(1,7,194,1798712316020,'{"is":"pass_issued","seat":"north","hash":"7j7IyAFZlC19_U7ImX_rYapY_iFeZqnvlS7J-Y0Nf-Y","expires_ms":1798712916020,"invitation":false}');
CREATE TABLE probe (filler BLOB) STRICT;
CREATE TABLE events (
  id INTEGER PRIMARY KEY,
  code TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL DEFAULT '',
  seq INTEGER NOT NULL DEFAULT 0,
  unused INTEGER NOT NULL DEFAULT 0,
  changed_ms INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO events VALUES(1,'WT7Q7QX7','Thursday',4,1,1798712316029);
CREATE TABLE event_journal (
  event INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  play_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL,
  fact TEXT NOT NULL,
  PRIMARY KEY (event, seq)
) STRICT, WITHOUT ROWID;
INSERT INTO event_journal VALUES(1,1,195,1798712316022,'{"is":"opened","settings":{"title":"Thursday","welcome":"","game":"kalah","format":"mixer","games":1,"rounds":5,"boards":[],"hide_scores":false,"approve_names":false,"locked":false,"talk":true,"prompts":[]},"hash":"AfvGn0OCYlxwalfhpduoE-UgNtgAZr1Df2_HSqQLSlE"}');
INSERT INTO event_journal VALUES(1,2,201,1798712316027,'{"is":"arrived","state":"ready","approved":true}');
INSERT INTO event_journal VALUES(1,3,201,1798712316027,'{"is":"phone_set","guest":1,"player":"SMhHm0lfSujVYl6"}');
INSERT INTO event_journal VALUES(1,4,202,1798712316029,'{"is":"pass_issued","guest":1,"hash":"EZFSsKvL-gx1o191Kr2JW9V2U80baubjNzZnUVOF0Jk","expires_ms":1798712916029}');
CREATE TABLE guests (
  event INTEGER NOT NULL,
  number INTEGER NOT NULL,
  player TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (event, number)
) STRICT, WITHOUT ROWID;
INSERT INTO guests VALUES(1,1,'SMhHm0lfSujVYl6','Esi');
CREATE TABLE recent (
  id INTEGER PRIMARY KEY,
  room INTEGER NOT NULL,
  seq INTEGER NOT NULL,
  play_ms INTEGER NOT NULL,
  wall_ms INTEGER NOT NULL,
  fact TEXT NOT NULL,
  ply INTEGER NOT NULL,
  turn TEXT,
  south_store INTEGER NOT NULL,
  north_store INTEGER NOT NULL,
  deadline_ms INTEGER
) STRICT;
CREATE INDEX rooms_by_south ON rooms (south, status);
CREATE INDEX rooms_by_north ON rooms (north, status);
CREATE INDEX rooms_with_clock ON rooms (id) WHERE clock_runs;
CREATE INDEX rooms_unused ON rooms (id) WHERE unused;
CREATE INDEX rooms_by_event ON rooms (event) WHERE event IS NOT NULL;
CREATE INDEX events_unused ON events (changed_ms) WHERE unused;
CREATE INDEX guests_by_player ON guests (player);
COMMIT;
